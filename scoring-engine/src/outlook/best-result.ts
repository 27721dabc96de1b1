import { type Score, sameScore } from "../score";

/** Where a player would stand if a match ended with `result`. */
export interface RankedResult {
  readonly result: Score;
  readonly rank: number;
}

/** The result with the best rank. Among equals it is the player's own pick, or else the fewest goals away. */
export function bestResult(options: readonly RankedResult[], pick?: Score): RankedResult | undefined {
  const effort = ({ result }: RankedResult) => (sameScore(result, pick) ? -1 : result.teamA + result.teamB);
  return [...options].sort((a, b) => a.rank - b.rank || effort(a) - effort(b))[0];
}
