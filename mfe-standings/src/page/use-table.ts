import { isLive, type Jornada } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { allLoaded, mapLoadable, provisional, useScoredSeason } from "@quiniela/ui";
import { useDeferredValue, useMemo } from "react";
import { liveRows } from "./live-rows";
import { type SeasonRow, seasonRows } from "./season-rows";

interface Table {
  readonly rows: readonly SeasonRow[];
  /** The rows count live scores. */
  readonly isProvisional: boolean;
  /** The last jornada with a result. */
  readonly latest?: Jornada;
}

/** The season's table. After a goal the ranking waits its turn, so that it never holds up a tap. */
export function useTable(): Loadable<Table> {
  const confirmed = useScoredSeason();
  const live = useScoredSeason(provisional);
  const seasons = useDeferredValue(useMemo(() => allLoaded([confirmed, live]), [confirmed, live]));
  return useMemo(
    () =>
      mapLoadable(seasons, ([byResults, asItStands]) => {
        const isProvisional = asItStands.jornadas.some(isLive);
        const rows = isProvisional ? liveRows(byResults, asItStands) : seasonRows(byResults);
        return { rows, isProvisional, latest: byResults.jornadas.at(-1) };
      }),
    [seasons],
  );
}
