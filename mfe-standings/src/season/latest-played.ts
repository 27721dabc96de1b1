import { hasResults, type Jornada } from "@quiniela/domain";

/** When it was last played. One match brought forward does not make its jornada the latest for weeks. */
function playedAt({ lock, date, matches }: Jornada): number {
  const played = lock === "match" ? matches.filter(({ result }) => result) : [{ kickoff: date }];
  return Math.max(...played.map(({ kickoff = date }) => Date.parse(kickoff)));
}

/** Of jornadas in date order, the one whose results last moved the table. */
export function latestPlayed(jornadas: readonly Jornada[]): Jornada | undefined {
  return jornadas
    .filter(hasResults)
    .sort((a, b) => playedAt(a) - playedAt(b))
    .at(-1);
}
