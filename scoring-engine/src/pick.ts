import type { Outcome, Score } from "./score";

/** A prediction in a season that plays 1X2. */
export interface OutcomePick {
  readonly outcome: Outcome;
}

/** What a player says of a match. A season takes only one of the two shapes. */
export type AnyPick = Score | OutcomePick;
