import { allLoaded, mapLoadable, type ScoredSeason, useScoredSeason, useSheets } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import type { Sheet } from "@quiniela/scoring-engine";
import { useMemo } from "react";

export interface SeasonWithSheets extends ScoredSeason {
  /** One for each of `jornadas`. */
  readonly sheets: readonly Sheet[];
}

/** The scored season, for views that also tell of single picks. */
export function useSeasonWithSheets(): Loadable<SeasonWithSheets> {
  const season = useScoredSeason();
  const sheets = useSheets(season.status === "ready" ? season.value.jornadas : []);
  return useMemo(
    () => mapLoadable(allLoaded([season, sheets]), ([scored, loaded]) => ({ ...scored, sheets: loaded })),
    [season, sheets],
  );
}
