import type { Ruleset } from "@quiniela/scoring-engine";
import type { Game } from "../game";
import type { Instant } from "../jornadas/jornada";
import type { ExpectedMatches } from "./expected-matches";

export interface Season extends Game {
  readonly id: string;
  readonly name: string;
  /** The season's own copy, so that an upgrade never moves its points. */
  readonly ruleset: Ruleset;
  /** When an admin last changed the ruleset. It is empty until one does. */
  readonly rulesChangedAt: Instant;
  /** Whether anyone may read the standings. */
  readonly isPublic: boolean;
  /** Which score counts: the one after 90 minutes and stoppage, or after extra time. Never a shoot-out. */
  readonly minutes: 90 | 120;
  /** Of the whole season, created or not. It decides who can still win, and no points. */
  readonly expectedMatches: ExpectedMatches;
  /** Whether football-data.org has given it data, and so is to be credited. */
  readonly isFed?: boolean;
  /** Raised by every write. */
  readonly revision: number;
}

/** Enough of a past season to offer it. */
export interface FinishedSeason extends Pick<Season, "id" | "name" | "isPublic" | "revision"> {
  readonly hasQuestions?: boolean;
}

const JULY = 6;

/** The year in which the football season of a day starts. */
export function seasonYear(day: Date): number {
  return day.getFullYear() - (day.getMonth() < JULY ? 1 : 0);
}
