import { LIMITS } from "@quiniela/domain";
import { type AnyPick, isOutcomePick, type PickKind, type Score } from "@quiniela/scoring-engine";
import { bestResult, type RankedResult } from "@quiniela/scoring-engine/outlook";

const SIDE = 4;

/** A player's rank under the results that a match may end with. */
export interface Needs {
  /** A row for each count of home goals and a cell for each of away goals or, in 1X2, one row of the three signs. */
  readonly rows: readonly (readonly RankedResult[])[];
  /** Of those, or the player's own pick even if it is off the grid. */
  readonly best: RankedResult;
  /** The rank as things stand. */
  readonly now: number;
  readonly verdict: "climb" | "hold" | "drop" | "same";
}

export function needsOf(
  rankIf: (result: Score | undefined) => number,
  kind: PickKind,
  live?: Score,
  pick?: AnyPick,
): Needs {
  const from = live ?? { teamA: 0, teamB: 0 };
  const ranked = (result: Score) => ({ result, rank: rankIf(result) });
  const rows = (kind === "outcome" ? [signsFrom(from)] : scoresFrom(from)).map((row) => row.map(ranked));
  const isWithinReach = pick && !isOutcomePick(pick) && pick.teamA >= from.teamA && pick.teamB >= from.teamB;
  const options = [...rows.flat(), ...(isWithinReach ? [ranked(pick)] : [])];

  const now = rankIf(live);
  const best = bestResult(options, pick) ?? { result: from, rank: now };
  const change = best.rank < now ? "climb" : best.rank > now ? "drop" : "hold";
  return { rows, best, now, verdict: options.every(({ rank }) => rank === best.rank) ? "same" : change };
}

function scoresFrom(from: Score): Score[][] {
  const onwards = (goals: number) =>
    Array.from({ length: Math.min(SIDE, LIMITS.goals + 1 - goals) }, (_, more) => goals + more);
  return onwards(from.teamA).map((teamA) => onwards(from.teamB).map((teamB) => ({ teamA, teamB })));
}

/** The nearest score with each sign: 1, X and 2. */
function signsFrom({ teamA, teamB }: Score): Score[] {
  const level = Math.max(teamA, teamB);
  return [
    { teamA: Math.max(teamA, teamB + 1), teamB },
    { teamA: level, teamB: level },
    { teamA, teamB: Math.max(teamB, teamA + 1) },
  ];
}
