import type { Instant, Language, Match, Season } from "@quiniela/domain";
import type { Account } from "./account";

/** A match as a source gives it. Its `result`, or `live` score, is within the season's 90 or 120 minutes. */
export interface ReadMatch extends Pick<Match, "teamA" | "teamB" | "kickoff" | "result" | "live" | "status"> {
  /** The start of its day, where the source gives a day and no time. */
  readonly day?: Instant;
  /** The source may have counted extra time where the season does not, or the other way round. */
  readonly isDoubtful?: boolean;
}

export interface ReadJornada {
  readonly name: string;
  /** False where the source has no rounds, so that the name and the grouping are only a guess. */
  readonly isNamed: boolean;
  /** One of the `classic` ruleset's types, or null if none fits. */
  readonly type: string | null;
  /** When its first match starts. */
  readonly date: Instant | null;
  readonly matches: readonly ReadMatch[];
}

export type ProblemCode =
  | "unreadable_line"
  | "unreadable_date"
  | "unreadable_score"
  | "unreadable_day"
  | "unknown_status"
  | "wrong_weekday"
  | "date_below"
  | "missing_round"
  | "missing_team"
  | "invalid_team"
  | "duplicate_match";

/** A part of the source that was left out or looks wrong. The rest is read all the same. */
export interface Problem {
  readonly code: ProblemCode;
  /** From 1. In JSON it is the match's place in the list. */
  readonly line: number;
  /** In a workbook of several. */
  readonly sheet?: string;
  readonly text: string;
}

export type DateOrder = "day-first" | "month-first";

/** What a file may leave unsaid. */
export interface Answers {
  /** An IANA zone, for the times that name none. */
  readonly zone?: string;
  readonly dateOrder?: DateOrder;
  /** The year of the first date. */
  readonly year?: number;
  /** Whether dates that are whole years away from the others, or from the season, are moved to them. */
  readonly oddYear?: "written" | "moved";
  /** Whether a round whose matches are weeks apart is one jornada. */
  readonly longRound?: "together" | "apart";
  /** Whether rounds that no competition has are kept, or made again from each team's first match, second and so on. */
  readonly oddRounds?: "written" | "turns";
}

/** An answer that was needed and not given: where it was first needed, and what was `assumed` meanwhile. */
export type Question = {
  [K in keyof Answers]-?: {
    readonly code: K;
    readonly assumed: NonNullable<Answers[K]>;
    readonly line: number;
    readonly text: string;
    /** What else it is about: the year that would fit, or a round's name. */
    readonly detail?: string;
  };
}[keyof Answers];

/** What every format is read into. */
export interface Reading {
  /** In date order. */
  readonly jornadas: readonly ReadJornada[];
  /** How many ties have no teams yet. They wait for a later import. */
  readonly undrawn: number;
  readonly problems: readonly Problem[];
  readonly questions: readonly Question[];
  /** What the `line` of a problem or a question counts. */
  readonly counts: "lines" | "matches";
  /** What became of each sheet and column, where the source has them. */
  readonly account?: Account;
}

/** What a reading takes from the season and its organiser. */
export interface ReadSettings {
  readonly minutes: Season["minutes"];
  /** The language of the jornadas' names. */
  readonly language: Language;
}

export const MEGABYTE = 1024 * 1024;

/** The largest file of fixtures. A spreadsheet may unpack to ten times as much. */
export const MAX_FIXTURES_BYTES = 20 * MEGABYTE;

/** A reader gives up past this many, since the file is then something else than a list of matches. */
export const MAX_PROBLEMS = 200;
