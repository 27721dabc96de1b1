import type { LockMode } from "../game";
import { hasResults, hasScore, type Instant, type Jornada, type Match } from "./jornada";
import { hasLocks, isLocked } from "./phase";

export type Lockable = Pick<Jornada, "lock" | "isClosed" | "date" | "matches">;

/** When time locks a match. By match, one that is postponed or void waits until it is on again. */
export function lockTimeOf(jornada: Pick<Jornada, "lock" | "date">, match: Match): Instant | undefined {
  if (jornada.lock !== "match") return jornada.date;
  return match.status ? undefined : (match.kickoff ?? jornada.date);
}

/** When time will next lock a match of a jornada. */
export function nextLockOf(jornada: Lockable): Instant | undefined {
  return jornada.matches
    .flatMap((match) => (isLocked(jornada, match) ? [] : (lockTimeOf(jornada, match) ?? [])))
    .sort()[0];
}

/**
 * The locking rule: a jornada with the locks that its scores and the time have brought. It only ever adds
 * locks, and returns the same object if there is none to add.
 */
export function lockedAt<J extends Lockable>(jornada: J, now: number): J {
  if (jornada.lock !== "match") {
    const closes = !jornada.isClosed && (Date.parse(jornada.date) <= now || hasResults(jornada));
    return closes ? closeJornada(jornada) : jornada;
  }
  const isDue = (match: Match) =>
    !match.isLocked && (hasScore(match) || Date.parse(lockTimeOf(jornada, match) ?? "") <= now);
  const matches = jornada.matches.some(isDue)
    ? jornada.matches.map((match) => (isDue(match) ? locked(match) : match))
    : jornada.matches;
  const isClosed = matches.every((match) => match.isLocked || match.status === "void");
  return matches === jornada.matches && isClosed === jornada.isClosed
    ? jornada
    : { ...jornada, matches, isClosed };
}

export function isClosedAt(jornada: Lockable, now: number): boolean {
  return lockedAt(jornada, now).isClosed;
}

/** The admin's close, which locks every match. */
export function closeJornada<J extends Lockable>(jornada: J): J {
  const matches = jornada.lock === "match" ? jornada.matches.map(locked) : jornada.matches;
  return { ...jornada, matches, isClosed: true };
}

/**
 * A jornada under its season's `lock`, unless something in it has locked already. Going back to one deadline
 * takes the first lock to come for it, and drops any earlier kick-off, which is that of a match called off.
 */
export function followingLock<J extends Lockable>(jornada: J, lock: LockMode): J {
  if (hasLocks(jornada) || lock === (jornada.lock ?? "jornada")) return jornada;
  if (lock === "match") return { ...jornada, lock };
  const date = nextLockOf(jornada) ?? jornada.date;
  const matches = jornada.matches.map((match) => {
    const { kickoff, ...untimed } = match;
    return kickoff && kickoff < date ? untimed : match;
  });
  return { ...jornada, lock, date, matches };
}

function locked(match: Match): Match {
  return match.isLocked ? match : { ...match, isLocked: true };
}
