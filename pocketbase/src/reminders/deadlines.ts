import { type Instant, isClosedAt, type Jornada, lockTimeOf, type Match } from "@quiniela/domain";
import { comingLocks } from "./coming-locks";

/** One entry of the calendar. */
export interface Deadline {
  /** It stays the same when a jornada's deadline moves, or a lock within its day. */
  readonly id: string;
  readonly jornada: Jornada;
  readonly at: Instant;
  readonly matches: readonly Match[];
  readonly hasAlarm: boolean;
}

/** A season's deadlines: one a jornada or, by match, one for each day on which it has a lock. */
export function deadlinesOf(jornadas: readonly Jornada[], now: number): Deadline[] {
  const whole = jornadas
    .filter(({ lock }) => lock !== "match")
    .map((jornada) => {
      const { id, date: at, matches } = jornada;
      return { id, jornada, at, matches, hasAlarm: !isClosedAt(jornada, now) };
    });
  const days = jornadas.filter(({ lock }) => lock === "match").flatMap((jornada) => daysOf(jornada, now));
  // Only a day's first lock rings, whichever jornada it is in.
  const rung = new Set<string>();
  const daily = days
    .sort((a, b) => Date.parse(a.first) - Date.parse(b.first))
    .map(({ first, ...deadline }) => {
      const hasAlarm = Date.parse(first) > now && !rung.has(dayOf(first));
      rung.add(dayOf(first));
      return { ...deadline, hasAlarm };
    });
  return [...whole, ...daily].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** Each stands at its day's next lock. A match that locked ahead of its time is in none. */
function daysOf(jornada: Jornada, now: number) {
  const coming = comingLocks(jornada, now);
  const past = jornada.matches.flatMap((match) => {
    const at = lockTimeOf(jornada, match);
    return at && Date.parse(at) <= now ? [{ match, at }] : [];
  });
  const locks = [...past.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)), ...coming];
  return locks
    .filter(({ at }, index) => dayOf(at) !== dayOf(locks[index - 1]?.at ?? ""))
    .map(({ at: first }) => {
      const isThatDay = ({ at }: { at: Instant }) => dayOf(at) === dayOf(first);
      const at = coming.find(isThatDay)?.at ?? first;
      const matches = locks.filter(isThatDay).map(({ match }) => match);
      return { id: `${jornada.id}-${dayOf(first)}`, jornada, first, at, matches };
    });
}

/** In UTC, since the server knows nobody's time zone. */
function dayOf(instant: Instant): string {
  return instant.slice(0, 10);
}
