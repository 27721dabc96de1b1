import type { Jornada, Match } from "./jornada";

/** Where a match stands. A postponed or void one may be locked or not: `isLocked` tells. */
export type Phase = "open" | "locked" | "live" | "played" | "postponed" | "void";

type Lockable = Pick<Jornada, "lock" | "isClosed">;

/** It reads no clock: `lockedAt` brings a jornada up to date. */
export function phaseOf(jornada: Lockable, match: Match): Phase {
  if (match.status === "void") return "void";
  if (match.result) return "played";
  if (match.status) return match.status;
  if (match.live) return "live";
  return isLocked(jornada, match) ? "locked" : "open";
}

/** Whether a match's picks are fixed, and therefore shown to every member. */
export function isLocked(jornada: Lockable, match: Match): boolean {
  return jornada.lock === "match" ? match.isLocked === true : jornada.isClosed;
}

/** Whether a jornada is closed or has a locked match, and so has a sheet. */
export function hasLocks(jornada: Lockable & Pick<Jornada, "matches">): boolean {
  return jornada.isClosed || jornada.matches.some((match) => isLocked(jornada, match));
}

/** Whether a player is asked for a pick of a match. */
export function isOpenToPicks(jornada: Lockable, match: Match): boolean {
  return match.status !== "void" && !isLocked(jornada, match);
}
