import type { Jornada } from "@quiniela/domain";
import { mapLoadable, resultOf, type ScoredSeason, useInSlices, useScoredSeason } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { rankPlayers, type StandingsRow } from "@quiniela/scoring-engine";
import { useMemo } from "react";

/** The season's table in one view of its jornadas. It has no rows until there is a result. */
export function useSeasonTable(view: (jornada: Jornada) => Jornada): Loadable<readonly StandingsRow[]> {
  const season = useScoredSeason(view);
  return useInSlices(useMemo(() => mapLoadable(season, ranking), [season]));
}

function ranking({ scorer, players, tallies }: ScoredSeason) {
  const table = { compute: () => (tallies.length === 0 ? [] : rankPlayers(scorer, players, tallies)) };
  return { steps: [table], finish: () => resultOf(table) };
}
