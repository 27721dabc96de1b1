import type { MatchPicks } from "./match-picks";
import type { PoolPick } from "./rule";
import type { Score } from "./score";
import type { Award, Scorer } from "./scorer";

/** What a joker multiplies its match's points by. */
export const JOKER_TIMES = 2;

/**
 * What each player's prediction of a match earns, joker included, in the players' order.
 * One who has none has no award, and nobody has while the match is hidden.
 */
export function awardPicks(
  scorer: Scorer,
  type: string,
  result: Score,
  { pool, picks }: MatchPicks,
): (Award | undefined)[] {
  const awards = awardPool(scorer, type, result, pool);
  return picks.map((pick) => pick && awards.get(pick));
}

/** Scores each distinct pick of a match once, and its `withJoker` too. All points come from here. */
export function awardPool(
  scorer: Scorer,
  type: string,
  result: Score,
  pool: readonly PoolPick[],
): ReadonlyMap<PoolPick, Award> {
  const awards = new Map<PoolPick, Award>();
  for (const pick of pool) {
    const award = scorer.award(type, { prediction: pick.score, result, pool }, pick.outcome && "outcome");
    awards.set(pick, award);
    if (pick.withJoker) awards.set(pick.withJoker, doubled(award));
  }
  return awards;
}

function doubled({ hit, points, reasons }: Award): Award {
  return { hit, points: points * JOKER_TIMES, reasons, isJoker: true };
}
