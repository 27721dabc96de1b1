import { awardPicks } from "../award-picks";
import { pickOf } from "../match-picks";
import type { AnyPick } from "../pick";
import { readSheet } from "../read-sheet";
import type { Score } from "../score";
import type { Award, Scorer } from "../scorer";
import { countingResult, type Player, type ScorableJornada } from "../tally";

/** One player's pick of a match that has been played, beside how the others did. */
export interface Call extends Pick<Award, "hit" | "points" | "isJoker"> {
  readonly player: Player;
  readonly matchId: string;
  readonly prediction: AnyPick;
  readonly result: Score;
  /** How many players picked the match, how many had its outcome, and how many of those its score. */
  readonly crowd: { readonly picked: number; readonly right: number; readonly exact: number };
}

interface MatchCalls extends Pick<Call, "crowd"> {
  /** The call of the player at an index. */
  readonly callOf: (seat: number) => Call | undefined;
}

/** One for each match of a jornada that counts. */
export function readCalls(
  scorer: Scorer,
  players: readonly Player[],
  jornada: ScorableJornada,
): MatchCalls[] {
  const picksOf = readSheet(jornada.sheet, players);
  return jornada.matches.flatMap((match) => {
    const result = countingResult(match);
    if (!result) return [];
    const picks = picksOf(match.id);
    if (picks.isHidden) return [];
    const awards = awardPicks(scorer, jornada.type, result, picks);
    const crowd = { picked: 0, right: 0, exact: 0 };
    for (const award of awards) {
      if (!award) continue;
      crowd.picked++;
      if (award.hit !== "miss") crowd.right++;
      if (award.hit === "exact") crowd.exact++;
    }
    const callOf = (seat: number) => {
      const [player, pick, award] = [players[seat], picks.picks[seat], awards[seat]];
      if (!player || !pick || !award) return undefined;
      const { hit, points, isJoker } = award;
      return { player, matchId: match.id, prediction: pickOf(pick), result, hit, points, isJoker, crowd };
    };
    return { crowd, callOf };
  });
}

/** The right call that the smallest share of the crowd matched. Between equals: more points, then the later. */
export function bestCall(calls: readonly Call[]): Call | undefined {
  const share = ({ hit, crowd }: Call) => (hit === "exact" ? crowd.exact : crowd.right) / crowd.picked;
  return calls
    .filter(({ hit }) => hit !== "miss")
    .sort((a, b) => share(b) - share(a) || a.points - b.points)
    .at(-1);
}
