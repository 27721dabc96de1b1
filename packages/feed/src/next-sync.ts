import type { Jornada } from "@quiniela/domain";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** Long enough for a late start, extra time, a shoot-out and the free plan's delay. */
const MATCH_LENGTH = 4 * HOUR;
const LONGEST_PAUSE_IN_PLAY = 5 * MINUTE;

/** How the last requests to the provider went. Times are in milliseconds. */
export interface Attempts {
  readonly lastAt: number;
  /** How many in a row have failed. */
  readonly failures: number;
  /** The provider asked for no request before this. */
  readonly pausedUntil: number;
}

/** When to sync again: each minute while a match is on and else each hour, with a longer pause after each failure. */
export function nextSync({ lastAt, failures, pausedUntil }: Attempts, jornadas: readonly Jornada[]): number {
  const kickoffs = jornadas.flatMap(({ date, matches }) =>
    matches.flatMap(({ kickoff = date, result, status }) => (result || status ? [] : Date.parse(kickoff))),
  );
  const nextMatch = Math.min(...kickoffs.filter((kickoff) => kickoff + MATCH_LENGTH > lastAt));
  const pause = MINUTE * 2 ** failures;
  const inPlay = Math.max(nextMatch, lastAt + Math.min(pause, LONGEST_PAUSE_IN_PLAY));
  const atRest = lastAt + (failures > 0 ? Math.min(pause, HOUR) : HOUR);
  return Math.max(pausedUntil, Math.min(inPlay, atRest));
}
