import type { Jornada } from "@quiniela/domain";
import { allLoaded, mapLoadable, usePlayers, useScorer, useSheets } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import type { Sheet } from "@quiniela/scoring-engine";
import { useMemo } from "react";
import type { Reveal } from "./reveal";

/** For a jornada that has a locked match. */
export function useReveal(jornada: Jornada): Loadable<Reveal> {
  const scorer = useScorer();
  const loadingPlayers = usePlayers();
  const sheets = useSheets([jornada]);
  return useMemo(
    () =>
      mapLoadable(allLoaded([loadingPlayers, sheets]), ([players, [sheet]]) => ({
        jornada,
        sheet: sheet as Sheet,
        players,
        scorer,
      })),
    [jornada, loadingPlayers, sheets, scorer],
  );
}
