import { MEGABYTE } from "../reading";

/** The largest file of picks. A spreadsheet may unpack to ten times as much. */
export const MAX_PICKS_BYTES = 20 * MEGABYTE;

export interface WrittenPlayer {
  readonly firstName: string;
  readonly lastName: string;
}

export interface WrittenMatch {
  /** Its jornada as the file calls it, or empty. */
  readonly round: string;
  readonly teamA: string;
  readonly teamB: string;
  /** Where it is first named. */
  readonly line: number;
}

/** A part of a file of picks that is left out. */
export interface PickProblem {
  readonly code:
    | "unreadable_match"
    | "unreadable_pick"
    | "unreadable_outcome"
    | "joker_left_out"
    | "pick_is_date"
    | "conflicting_pick"
    | "invalid_player"
    | "unread_sheet"
    | "unknown_match"
    | "ambiguous_match";
  readonly line: number;
  readonly text: string;
}

/** What every layout of picks is read into. */
export interface PicksReading {
  readonly players: readonly WrittenPlayer[];
  /** The indexes of those who are listed as having picked nothing. */
  readonly idle: ReadonlySet<number>;
  /** Each with its picks, such as `2-1` or `X`, by the index of their player. */
  readonly matches: readonly (WrittenMatch & { readonly picks: ReadonlyMap<number, string> })[];
  readonly problems: readonly PickProblem[];
}
