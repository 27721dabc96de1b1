import {
  type Jornada,
  type JornadaDraft,
  type LockMode,
  type Match,
  type MatchStatus,
  parseInstant,
  parseJornada,
} from "@quiniela/domain";
import { NO_TIME, type TypedTime, timeFromInstant } from "./typed-time";

/** What is in one match's fields. */
export interface TypedMatch {
  /** Tells the rows apart. A stored match's is its id. */
  readonly key: string;
  readonly id?: string;
  readonly teamA: string;
  readonly teamB: string;
  readonly kickoff: TypedTime;
  readonly status: MatchStatus | "";
}

/** What is in the jornada form. */
export interface TypedJornada {
  readonly name: string;
  readonly type: string;
  readonly date: TypedTime;
  readonly matches: readonly TypedMatch[];
}

let blankMatches = 0;

export function blankMatch(kickoff: TypedTime = NO_TIME): TypedMatch {
  blankMatches += 1;
  return { key: `new${blankMatches}`, teamA: "", teamB: "", kickoff, status: "" };
}

export function typedMatchFrom({ id, teamA, teamB, kickoff, status }: Match): TypedMatch {
  return { key: id, id, teamA, teamB, kickoff: timeFromInstant(kickoff), status: status ?? "" };
}

export function typedJornadaFrom({ name, type, date, matches }: Jornada): TypedJornada {
  return { name, type, date: timeFromInstant(date), matches: matches.map(typedMatchFrom) };
}

/** Checks the form as the server will, and throws the same refusals. */
export function readJornada(typed: TypedJornada, types: readonly string[], lock?: LockMode): JornadaDraft {
  const matches = typed.matches.map((match) => ({ ...match, kickoff: match.kickoff.instant }));
  return parseJornada({ ...typed, date: typed.date.instant, matches }, types, lock);
}

/** The matches as they would be stored, as far as their times can be read. */
export function timedMatches({ matches }: TypedJornada): Match[] {
  return matches.map(({ key, teamA, teamB, kickoff, status }) => ({
    id: key,
    teamA,
    teamB,
    kickoff: parseInstant(kickoff.instant),
    status: status || undefined,
  }));
}
