import { LIMITS } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import { bestResult, type RankedResult } from "@quiniela/scoring-engine/outlook";

const SIDE = 5;

/** A player's rank under the scorelines that a match may end with. */
export interface Needs {
  /** The home side's goals, one for each row, and the away side's, one for each column. */
  readonly goals: Readonly<Record<keyof Score, readonly number[]>>;
  /** The reachable cells, and the player's own pick even if it is off the grid. */
  readonly options: readonly RankedResult[];
  readonly best: RankedResult;
  /** The rank as things stand. */
  readonly now: number;
  readonly verdict: "climb" | "hold" | "drop" | "same";
}

export function needsOf(rankIf: (result: Score | undefined) => number, live?: Score, pick?: Score): Needs {
  const from = live ?? { teamA: 0, teamB: 0 };
  const goals = { teamA: goalsAround(from.teamA), teamB: goalsAround(from.teamB) };
  const cells = goals.teamA.flatMap((teamA) => goals.teamB.map((teamB) => ({ teamA, teamB })));
  const options = [...cells, ...(pick ? [pick] : [])]
    .filter(({ teamA, teamB }) => teamA >= from.teamA && teamB >= from.teamB)
    .map((result) => ({ result, rank: rankIf(result) }));

  const now = rankIf(live);
  const best = bestResult(options, pick) ?? { result: from, rank: now };
  const change = best.rank < now ? "climb" : best.rank > now ? "drop" : "hold";
  return {
    goals,
    options,
    best,
    now,
    verdict: options.every(({ rank }) => rank === best.rank) ? "same" : change,
  };
}

/** The grid stays put for a side's first goal, and then follows the score. */
function goalsAround(scored: number): number[] {
  const first = Math.min(Math.max(0, scored - 1), LIMITS.goals + 1 - SIDE);
  return Array.from({ length: SIDE }, (_, index) => first + index);
}
