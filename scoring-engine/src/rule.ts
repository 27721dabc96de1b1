import type { Plugin } from "./plugin";
import type { Score } from "./score";

/** One scoreline, and how many players picked it. */
export interface PoolPick {
  readonly score: Score;
  readonly count: number;
}

/** Everything that a rule may know. */
export interface RuleInput {
  readonly prediction: Score;
  readonly result: Score;
  /** The players' picks of this match, this one included, ordered by home and then away goals. */
  readonly pool: readonly PoolPick[];
}

/** A scoring plugin: one question about a prediction. What a yes is worth is up to the ruleset. */
export interface Rule extends Plugin {
  /** Must be pure: it is asked once per distinct scoreline, in browsers and in the server. */
  holds(input: RuleInput): boolean;
}
