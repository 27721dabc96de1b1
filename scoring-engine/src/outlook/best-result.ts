import { type AnyPick, isOutcomePick, samePick } from "../pick";
import { outcomeOf, type Score } from "../score";

/** Where a player would stand if a match ended with `result`. */
export interface RankedResult {
  readonly result: Score;
  readonly rank: number;
}

/** The result with the best rank. Among equals it is one that the player picked, and then the fewest goals away. */
export function bestResult(options: readonly RankedResult[], pick?: AnyPick): RankedResult | undefined {
  const isPicked = ({ result }: RankedResult) =>
    Number(samePick(pick, pick && isOutcomePick(pick) ? { outcome: outcomeOf(result) } : result));
  const goals = ({ result }: RankedResult) => result.teamA + result.teamB;
  return [...options].sort((a, b) => a.rank - b.rank || isPicked(b) - isPicked(a) || goals(a) - goals(b))[0];
}
