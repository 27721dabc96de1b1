import { hasResults, type Jornada, type Match, nextLockOf, phaseOf } from "@quiniela/domain";
import type { ToPredict } from "../predict/to-predict";

const HOUR = 3_600_000;
/** From a kick-off until its result has been talked over. */
const MATCH_NIGHT = 3 * HOUR;
/** A live score this long after its kick-off is one that nobody ended. */
const LEFT_RUNNING = 8 * HOUR;
/** A result this late is no longer waited for. */
const OVERDUE = 72 * HOUR;
/** Picks that are due later than this can wait, unless theirs is the next lock. */
const SOON = 7 * 24 * HOUR;

/**
 * The jornada that a visit is most likely about: the one being played; else the one to predict next;
 * else the next to be played; else the last that was.
 */
export function currentJornada(
  jornadas: readonly Jornada[],
  missing: readonly ToPredict[],
  now: number,
): Jornada | undefined {
  const nextLock = Math.min(...jornadas.flatMap((jornada) => nextLockOf(jornada) ?? []).map(Date.parse));
  const awaited = jornadas
    .map((jornada) => ({ jornada, at: nextStartOf(jornada, now - OVERDUE) }))
    .filter(({ at }) => at < Infinity)
    .sort((a, b) => a.at - b.at);

  return (
    jornadas.findLast((jornada) => jornada.matches.some((match) => isLiveAt(jornada, match, now))) ??
    jornadas.findLast((jornada) => jornada.matches.some((match) => isTonight(jornada, match, now))) ??
    missing.find(({ dueAt }) => dueAt <= Math.max(nextLock, now + SOON))?.jornada ??
    awaited[0]?.jornada ??
    jornadas.findLast(hasResults) ??
    jornadas.at(-1)
  );
}

function startOf(jornada: Jornada, match: Match): number {
  return Date.parse(match.kickoff ?? jornada.date);
}

function isLiveAt(jornada: Jornada, match: Match, now: number): boolean {
  const limit = match.kickoff ? LEFT_RUNNING : OVERDUE;
  return phaseOf(jornada, match) === "live" && now - startOf(jornada, match) < limit;
}

/** It goes by the clock, since not every pool enters live scores. */
function isTonight(jornada: Jornada, match: Match, now: number): boolean {
  const phase = phaseOf(jornada, match);
  const since = now - startOf(jornada, match);
  const isTimed = phase === "locked" || (phase === "played" && match.kickoff !== undefined);
  return isTimed && since >= 0 && since < MATCH_NIGHT;
}

function nextStartOf(jornada: Jornada, after: number): number {
  const waiting = jornada.matches.filter(({ result, status }) => !result && !status);
  return Math.min(...waiting.map((match) => startOf(jornada, match)).filter((start) => start > after));
}
