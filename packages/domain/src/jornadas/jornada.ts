import type { Score } from "@quiniela/scoring-engine";
import type { LockMode } from "../game";
import type { Language } from "../language";

/** An ISO 8601 instant in UTC, such as `2026-10-20T19:00:00.000Z`. */
export type Instant = string;

/** `postponed` keeps its picks and waits; `void` pays nobody. */
export type MatchStatus = "postponed" | "void";

export interface Match {
  /** Given by the server. It never moves to another jornada. */
  readonly id: string;
  readonly teamA: string;
  readonly teamB: string;
  readonly kickoff?: Instant;
  /** The score that counts. */
  readonly result?: Score;
  /** The score so far. It never counts, and only a locked match with no result has one. */
  readonly live?: Score;
  readonly status?: MatchStatus;
  /** Only where the jornada locks by match. */
  readonly isLocked?: true;
  readonly reopened?: Reopening;
  /** It flips whenever its picks and scores are turned round, so that a pick made before can follow. */
  readonly isTurned?: true;
}

/** Who last reopened a jornada or a match, and so let picks change after they had been visible. */
export interface Reopening {
  readonly by: string;
  readonly at: Instant;
}

export interface Jornada {
  readonly id: string;
  readonly seasonId: string;
  readonly name: string;
  /** `name` in each language, for as long as it is the one that an import made up. */
  readonly names?: Readonly<Record<Language, string>> | null;
  /** One of the ruleset's types. */
  readonly type: string;
  /** The deadline for predictions. Where matches lock one by one, it is that of those with no kick-off. */
  readonly date: Instant;
  /** It follows its season's for as long as nothing in it has locked. Left out, it is `jornada`. */
  readonly lock?: LockMode;
  /** Whether every match that is not void has locked. */
  readonly isClosed: boolean;
  readonly matches: readonly Match[];
  /** Raised by every write. */
  readonly revision: number;
  /** Names the content of the jornada's sheet. It is empty until the server has stored a first lock. */
  readonly sheetHash: string;
  readonly reopened: Reopening | null;
}

/** A jornada's name for a reader. */
export function jornadaName({ name, names }: Pick<Jornada, "name" | "names">, language: Language): string {
  return names?.[language] ?? name;
}

/** Whether a match has a result or a live score, after which not even the organiser can enter a pick of it. */
export function hasScore(match: Match): boolean {
  return match.result !== undefined || match.live !== undefined;
}

export function hasResults(jornada: Pick<Jornada, "matches">): boolean {
  return jornada.matches.some((match) => match.result !== undefined);
}

/** Whether a jornada is still to be picked or played. A postponed or void match does not keep it waiting. */
export function isUpcoming({ lock, isClosed, matches }: Jornada): boolean {
  return (lock !== "match" && !isClosed) || matches.some((match) => !match.result && !match.status);
}

/** The order of a season: by deadline, and by id where two share one. */
export function byDate(a: Pick<Jornada, "id" | "date">, b: Pick<Jornada, "id" | "date">): number {
  return Date.parse(a.date) - Date.parse(b.date) || (a.id < b.id ? -1 : 1);
}

/** Each team that plays in these jornadas, once. */
export function teamsIn(
  jornadas: readonly { readonly matches: readonly Pick<Match, "teamA" | "teamB">[] }[],
): string[] {
  return [
    ...new Set(jornadas.flatMap(({ matches }) => matches.flatMap(({ teamA, teamB }) => [teamA, teamB]))),
  ];
}
