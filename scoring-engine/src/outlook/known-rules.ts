import { referenceName, referenceTo } from "../plugin";
import { MOST_TIMES, type Rule } from "../rule";
import type { Prizes } from "../scorer";

/** What can be relied on of a rule. Nothing can of a rule file, which may single out any scoreline. */
interface Habits {
  /** One more player's pick can change what it pays the others. */
  readonly readsCrowd?: true;
  readonly mostTimes?: number;
}

/** Each of these asks only about the outcome, the margin, or goals within one of a pick's. */
const KNOWN = new Map<string, Habits>([
  ["exact@1", {}],
  ["outcome@1", {}],
  ["winning-margin@1", {}],
  ["near-miss@1", {}],
  ["goal-difference@1", {}],
  ["home-goals@1", {}],
  ["away-goals@1", {}],
  ["rare-exact@1", { readsCrowd: true }],
  ["against-the-crowd@1", { readsCrowd: true, mostTimes: 4 }],
]);

export function habitsOf(rule: Rule): Habits | undefined {
  return KNOWN.get(referenceName(referenceTo(rule)));
}

/** The most that one match can pay before a joker, whatever its rules ask. */
export function ceilingOf(prizes: Prizes): number {
  const [tiers = [], bonuses = []] = [prizes.tiers, prizes.bonuses].map((list) =>
    list.map(({ rule, points }) => points * (rule.times ? (habitsOf(rule)?.mostTimes ?? MOST_TIMES) : 1)),
  );
  return bonuses.reduce((sum, points) => sum + points, Math.max(0, ...tiers));
}
