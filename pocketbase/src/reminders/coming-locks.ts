import {
  type Instant,
  isOpenToPicks,
  type Jornada,
  lockedAt,
  lockTimeOf,
  type Match,
} from "@quiniela/domain";

export interface ComingLock {
  readonly match: Match;
  readonly at: Instant;
}

/** The matches of a jornada that can still be picked and that time will lock, the soonest first. */
export function comingLocks(stored: Jornada, now: number): ComingLock[] {
  const jornada = lockedAt(stored, now);
  return jornada.matches
    .flatMap((match) => {
      const at = lockTimeOf(jornada, match);
      return at && isOpenToPicks(jornada, match) ? [{ match, at }] : [];
    })
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
