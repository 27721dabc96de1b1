import { awardPool } from "../award-picks";
import { referenceName } from "../plugin";
import type { PoolPick } from "../rule";
import { goalErrorOf, type Score } from "../score";
import type { Scorer } from "../scorer";
import { leastGoalError } from "../tie-breaks/least-goal-error";

/** Rules that ask only about the outcome, the margin, or goals within one of a pick's. */
const NEAR_SIGHTED = new Set([
  "exact@1",
  "outcome@1",
  "winning-margin@1",
  "near-miss@1",
  "goal-difference@1",
  "home-goals@1",
  "away-goals@1",
  "rare-exact@1",
  "against-the-crowd@1",
]);

/** The most times that the rules are asked about one match. */
const MOST_AWARDS = 6000;

/**
 * One result for each way that a match can move the table. There is no answer if finding them would be slow,
 * as it always is with a rule file, which may single out any of ten thousand scorelines.
 */
export function distinctResults(
  scorer: Scorer,
  type: string,
  pool: readonly PoolPick[],
): Score[] | undefined {
  const { tiers, bonuses } = scorer.ruleset;
  if (![...tiers, ...bonuses].every((payout) => NEAR_SIGHTED.has(referenceName(payout)))) return undefined;

  // Room for both sides to be two clear of every pick, and then for one to win by more than any pick's margin.
  const highest = Math.max(0, ...pool.flatMap(({ score }) => [score.teamA, score.teamB]));
  const size = 2 * highest + 4;
  if (size * size * pool.length > MOST_AWARDS) return undefined;

  const byEffect = new Map<string, Score>();
  for (let teamA = 0; teamA < size; teamA++) {
    for (let teamB = 0; teamB < size; teamB++) {
      byEffect.set(effectOf(scorer, type, pool, { teamA, teamB }), { teamA, teamB });
    }
  }
  return [...byEffect.values()];
}

function effectOf(scorer: Scorer, type: string, pool: readonly PoolPick[], result: Score): string {
  const awards = [...awardPool(scorer, type, result, pool).values()].map(({ hit, points }) => hit + points);
  if (!scorer.tieBreaks.some(({ id }) => id === leastGoalError.id)) return awards.join();
  // Goals that everyone is off by separate nobody.
  const errors = pool.map(({ score }) => goalErrorOf(score, result));
  const least = Math.min(...errors);
  return [...awards, ...errors.map((error) => error - least)].join();
}
