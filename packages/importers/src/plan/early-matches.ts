import type { Instant } from "@quiniela/domain";
import { DAY } from "../fixture";
import type { ReadMatch } from "../reading";

export type Timed = Pick<ReadMatch, "kickoff" | "day" | "status">;

/** A longer pause parts a jornada's matches. */
const LONGEST_PAUSE = 4 * DAY;

/**
 * When the bulk of a jornada starts: the largest run of its matches with no long pause, and the later of two
 * equal ones. Matches that are off or have no date do not count.
 */
export function mainStartOf(matches: readonly Timed[]): Instant | undefined {
  const runs: Instant[][] = [];
  for (const start of matches.flatMap((match) => startIfOn(match) ?? []).sort()) {
    const run = runs.at(-1);
    if (run && Date.parse(start) - Date.parse(run.at(-1) as Instant) <= LONGEST_PAUSE) run.push(start);
    else runs.push([start]);
  }
  return runs.reduce((main, run) => (run.length >= main.length ? run : main), [])[0];
}

/** The matches that come more than four days ahead of the rest of their jornada, each with its lead in whole days. */
export function earlyMatches<M extends Timed>(matches: readonly M[]): { match: M; days: number }[] {
  const mainStart = Date.parse(mainStartOf(matches) ?? "");
  return matches
    .map((match) => ({ match, days: Math.floor((mainStart - Date.parse(startIfOn(match) ?? "")) / DAY) }))
    .filter(({ days }) => days > 0);
}

function startIfOn({ kickoff, day, status }: Timed): Instant | undefined {
  return status ? undefined : (kickoff ?? day);
}
