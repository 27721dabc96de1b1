import type { Jornada } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { rankPlayers, type StandingsRow } from "@quiniela/scoring-engine";
import { mapLoadable, remember, type ScoredSeason, useScoredSeason } from "@quiniela/ui";
import { useDeferredValue } from "react";

const tableOf = remember(({ scorer, players, tallies }: ScoredSeason) =>
  tallies.length === 0 ? [] : rankPlayers(scorer, players, tallies),
);

/** The season's table in one view of its jornadas. It has no rows until there is a result. */
export function useSeasonTable(view: (jornada: Jornada) => Jornada): Loadable<readonly StandingsRow[]> {
  // After a goal the ranks follow in work that a tap can interrupt.
  return mapLoadable(useDeferredValue(useScoredSeason(view)), tableOf);
}
