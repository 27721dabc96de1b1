import type { PoolPick } from "../rule";
import { type Outcome, outcomeOf } from "../score";

const OUTCOMES: readonly Outcome[] = ["1", "X", "2"];
const COMMONEST = 3;

/** How the pool picked one match. */
export interface PoolSplit {
  /** The outcomes that anyone picked, in the coupon's order. The whole percentages add up to 100. */
  readonly outcomes: readonly { readonly outcome: Outcome; readonly percent: number }[];
  /** Up to three scorelines that more than one player picked, the commonest first. */
  readonly commonest: readonly PoolPick[];
}

export function poolSplit(pool: readonly PoolPick[]): PoolSplit {
  const countOf = (picks: readonly PoolPick[]) => picks.reduce((sum, { count }) => sum + count, 0);
  const shares = OUTCOMES.flatMap((outcome) => {
    const count = countOf(pool.filter(({ score }) => outcomeOf(score) === outcome));
    const exact = (100 * count) / countOf(pool);
    return count > 0 ? [{ outcome, percent: Math.floor(exact), remainder: exact % 1 }] : [];
  });
  const spare = 100 - shares.reduce((sum, { percent }) => sum + percent, 0);
  for (const share of [...shares].sort((a, b) => b.remainder - a.remainder).slice(0, spare)) share.percent++;

  const shared = pool.filter(({ count }) => count > 1).sort((a, b) => b.count - a.count);
  return {
    outcomes: shares.map(({ outcome, percent }) => ({ outcome, percent })),
    commonest: shared.slice(0, COMMONEST),
  };
}
