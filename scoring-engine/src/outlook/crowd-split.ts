import type { PoolPick } from "../rule";
import { type Outcome, outcomeOf } from "../score";

const OUTCOMES: readonly Outcome[] = ["1", "X", "2"];
const COMMONEST = 3;

/** How the crowd picked one match. */
export interface CrowdSplit {
  /** The outcomes that anyone picked, in the coupon's order. Equal shares round alike, so they may not add up to 100. */
  readonly outcomes: readonly { readonly outcome: Outcome; readonly percent: number }[];
  /** Up to three scorelines that more than one player picked, the commonest first. 1X2 has none. */
  readonly commonest: readonly PoolPick[];
}

export function crowdSplit(crowd: readonly PoolPick[]): CrowdSplit {
  const countOf = (picks: readonly PoolPick[]) => picks.reduce((sum, { count }) => sum + count, 0);
  const outcomes = OUTCOMES.flatMap((outcome) => {
    const count = countOf(crowd.filter(({ score }) => outcomeOf(score) === outcome));
    return count > 0 ? [{ outcome, percent: Math.round((100 * count) / countOf(crowd)) }] : [];
  });
  const shared = crowd
    .filter(({ count, outcome }) => count > 1 && !outcome)
    .sort((a, b) => b.count - a.count);
  return { outcomes, commonest: shared.slice(0, COMMONEST) };
}
