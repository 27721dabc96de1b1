import type { Score } from "@quiniela/scoring-engine";
import type { WrittenScore } from "../fixture";
import type { ReadMatch, ReadSettings } from "../reading";

/** A match that settles a tie. `lead` is its home side's from the first leg, if that is known. */
export interface Decider {
  readonly lead?: number;
}

const GOALLESS: Score = { teamA: 0, teamB: 0 };

/** The score that counts in a season, and whether the source may have given the other one. */
export function countingScore(
  score: WrittenScore,
  minutes: ReadSettings["minutes"],
  decider?: Decider,
): Pick<ReadMatch, "result" | "isDoubtful"> {
  const result = minutes === 90 ? (score.at90 ?? score.final) : score.final;
  return isDoubtful(score, minutes, decider) ? { result, isDoubtful: true } : { result };
}

function isDoubtful(score: WrittenScore, minutes: number, decider?: Decider): boolean {
  const { final, at90, hasExtraTime } = score;
  if (at90) return false;
  // A tie that is still level had extra time, and nothing says that the score includes it.
  if (minutes === 120) return !hasExtraTime && decider?.lead === final.teamB - final.teamA;
  if (hasExtraTime) return couldHaveBeenLevel(score, undefined);
  return decider !== undefined && couldHaveBeenLevel(score, decider.lead);
}

/** Whether some score between half-time and the last goal would have sent the tie to extra time. */
function couldHaveBeenLevel({ final, halfTime }: WrittenScore, lead: number | undefined): boolean {
  const from =
    halfTime && halfTime.teamA <= final.teamA && halfTime.teamB <= final.teamB ? halfTime : GOALLESS;
  if (lead === undefined) return from.teamA < final.teamA || from.teamB < final.teamB;
  const teamA = Math.max(from.teamA, from.teamB - lead);
  const teamB = teamA + lead;
  return teamA <= final.teamA && teamB <= final.teamB && teamA + teamB < final.teamA + final.teamB;
}
