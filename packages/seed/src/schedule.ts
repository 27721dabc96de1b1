import type { GeneratedJornada } from "@quiniela/demo-data";
import type { JornadaDraft, Match } from "@quiniela/domain";

/**
 * A jornada played over two evenings in this machine's time zone, with two early games on each. The
 * first evening is `day` days from today, and picks close at the first kick-off.
 */
export function schedule(
  { name, type, matches }: GeneratedJornada,
  day: number,
  ids: readonly Pick<Match, "id">[] = [],
): JornadaDraft {
  const perEvening = firstEveningSize(matches.length);
  function kickoff(index: number): string {
    const date = new Date();
    date.setDate(date.getDate() + day + Math.floor(index / perEvening));
    const isEarly = perEvening > 2 && index % perEvening < 2;
    date.setHours(isEarly ? 18 : 21, isEarly ? 45 : 0, 0, 0);
    return date.toISOString();
  }
  return {
    name,
    type,
    date: kickoff(0),
    matches: matches.map(({ teamA, teamB }, index) => ({
      id: ids[index]?.id,
      teamA,
      teamB,
      kickoff: kickoff(index),
    })),
  };
}

export function firstEveningSize(matches: number): number {
  return Math.ceil(matches / 2);
}
