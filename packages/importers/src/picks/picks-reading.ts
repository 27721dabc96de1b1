import type { Account } from "../account";
import { MEGABYTE } from "../reading";

/** The largest file of picks. A spreadsheet may unpack to ten times as much. */
export const MAX_PICKS_BYTES = 20 * MEGABYTE;

/** A cell that says that there is no pick. */
export const NO_PICK = /^(?:[-–—_?\s]*|n\/?[ap])$/i;

/** What a column may hold. The title of `playerPicks` is a player, and that of `matchPicks` a match. */
export const PICK_ROLES = [
  "name",
  "firstName",
  "lastName",
  "match",
  "teamA",
  "teamB",
  "pick",
  "playerPicks",
  "matchPicks",
  "goalsA",
  "goalsB",
  "round",
  "sentAt",
  "joker",
] as const;

export type PickRole = (typeof PICK_ROLES)[number];

export interface Teams {
  readonly teamA: string;
  readonly teamB: string;
}

export interface WrittenPlayer {
  readonly firstName: string;
  readonly lastName: string;
}

export interface WrittenMatch extends Teams {
  /** Its jornada as the file calls it, or empty. */
  readonly round: string;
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
    | "unknown_match"
    | "ambiguous_match";
  readonly line: number;
  /** Empty or missing unless the file has several. */
  readonly sheet?: string;
  readonly text: string;
}

/** What the organiser should know, though no pick that counts is lost by it. */
export interface PickNotice extends Omit<PickProblem, "code"> {
  readonly code: "answered_again" | "unused_line";
}

/** What every layout of picks is read into. */
export interface PicksReading {
  readonly players: readonly WrittenPlayer[];
  /** The indexes of those who are listed as having picked nothing. */
  readonly idle: ReadonlySet<number>;
  /** Each with its picks, such as `2-1` or `X`, by the index of their player. */
  readonly matches: readonly (WrittenMatch & { readonly picks: ReadonlyMap<number, string> })[];
  readonly problems: readonly PickProblem[];
  readonly notices: readonly PickNotice[];
  /** Missing for a chat. */
  readonly account?: Account<PickRole>;
}
