import type { PoolPick } from "./rule";
import type { Score } from "./score";
import type { Award, Scorer } from "./scorer";
import type { MatchPicks } from "./sheet";

/** What each player's prediction of a match earns, in the players' order. One who has none has no award. */
export function awardPicks(
  scorer: Scorer,
  type: string,
  result: Score,
  { pool, picks }: MatchPicks,
): (Award | undefined)[] {
  const awards = awardPool(scorer, type, result, pool);
  return picks.map((pick) => pick && awards.get(pick));
}

/** Scores each distinct pick of a match once, however many players made it. All points come from here. */
export function awardPool(
  scorer: Scorer,
  type: string,
  result: Score,
  pool: readonly PoolPick[],
): ReadonlyMap<PoolPick, Award> {
  return new Map(pool.map((pick) => [pick, scorer.award(type, { prediction: pick.score, result, pool })]));
}
