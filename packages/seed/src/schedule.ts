import type { GeneratedJornada } from "@quiniela/demo-data";
import type { JornadaDraft, Match } from "@quiniela/domain";

const QUARTER_MS = 15 * 60_000;

/**
 * A jornada played over two evenings in this machine's time zone, with two early games on each. The
 * first evening is `day` days from today, and picks close at the first kick-off.
 */
export function schedule(
  { name, type, matches }: GeneratedJornada,
  day: number,
  ids: readonly Pick<Match, "id">[] = [],
): JornadaDraft {
  const perEvening = Math.ceil(matches.length / 2);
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

/** The same jornada halfway through, whatever the hour: some matches are over, some are in play, and the rest are tomorrow. */
export function scheduleUnderWay(
  generated: GeneratedJornada,
  { finished, live }: { readonly finished: number; readonly live: number },
  ids: readonly Pick<Match, "id">[],
): JornadaDraft {
  const yesterday = schedule(generated, -1, ids);
  const tomorrow = schedule(generated, 0, ids);
  const quartersAgo = (count: number) =>
    new Date((Math.floor(Date.now() / QUARTER_MS) - count) * QUARTER_MS).toISOString();
  const matches = yesterday.matches.map((match, index) => {
    if (index >= finished + live) return { ...match, kickoff: tomorrow.matches[index]?.kickoff };
    if (index >= finished) return { ...match, kickoff: quartersAgo(3) };
    return index < yesterday.matches.length / 2 ? match : { ...match, kickoff: quartersAgo(12) };
  });
  return { ...yesterday, matches };
}
