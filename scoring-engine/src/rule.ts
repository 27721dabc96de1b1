import type { Plugin } from "./plugin";
import type { Outcome, Score } from "./score";

/** The most that a rule's `times` may be. */
export const MOST_TIMES = 100;

/** One pick of a match, and how many players made it. */
export interface PoolPick {
  /** For a 1X2 pick it is a stand-in: 1-0, 0-0 or 0-1. */
  readonly score: Score;
  /** Only on a 1X2 pick. */
  readonly outcome?: Outcome;
  /** With a joker or without. */
  readonly count: number;
  /** The same pick as those hold it who put their joker on it, if any did. */
  readonly withJoker?: PoolPick;
  /** Only on a `withJoker`. */
  readonly isJoker?: true;
}

/** Everything that a rule may know. */
export interface RuleInput {
  readonly prediction: Score;
  readonly result: Score;
  /** The crowd: the players' picks of this match, this one included, ordered by home and then away goals. */
  readonly pool: readonly PoolPick[];
}

/** A scoring plugin: one question about a prediction. What a yes is worth is up to the ruleset. */
export interface Rule extends Plugin {
  /** Says that only a prediction's outcome matters to it. No other rule can hold for a 1X2 pick. */
  readonly judgesOutcomes?: boolean;
  /** Must be pure: it is asked once per distinct scoreline, in browsers and in the server. */
  holds(input: RuleInput): boolean;
  /** A whole number from 0 to 100 that multiplies its points. It must be pure, and is asked only where the rule holds. */
  times?(input: RuleInput): number;
}

export function isTimes(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MOST_TIMES;
}
