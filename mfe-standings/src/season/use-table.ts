import type { StandingsReply } from "@quiniela/api";
import { isLive } from "@quiniela/domain";
import {
  allLoaded,
  mapLoadable,
  provisional,
  ready,
  useInSlices,
  usePlayers,
  useScoredSeason,
} from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { useDeferredValue, useMemo } from "react";
import { withSwings } from "../table/with-swings";
import { comparisonOf, rowsOf, type SeasonRow, withPlayers } from "./season-rows";

interface Table {
  readonly rows: readonly SeasonRow[];
  /** The rows count live scores. */
  readonly isProvisional: boolean;
}

/**
 * The season's table, or `meanwhile` until the season has been scored here.
 * After a goal the ranking and the drawing each wait their turn, so that they never hold up a tap.
 */
export function useTable(meanwhile?: StandingsReply): Loadable<Table> {
  const confirmed = useScoredSeason();
  const live = useScoredSeason(provisional);
  const job = useMemo(
    () =>
      mapLoadable(allLoaded([confirmed, live]), ([byResults, asItStands]) => {
        const comparison = comparisonOf(byResults, asItStands.jornadas.some(isLive) ? asItStands : undefined);
        return { steps: [comparison.before, comparison.now], finish: () => comparison };
      }),
    [confirmed, live],
  );
  const comparison = useDeferredValue(useInSlices(job));
  const players = usePlayers();

  return useMemo(() => {
    if (comparison.status !== "loading" || !meanwhile) {
      return mapLoadable(comparison, (tables) => ({
        rows: rowsOf(tables),
        isProvisional: tables.isProvisional,
      }));
    }
    const rows = withSwings(meanwhile.rows, meanwhile.provisional ?? {});
    return ready({
      rows: withPlayers(rows, players.status === "ready" ? players.value : []),
      isProvisional: meanwhile.provisional !== undefined,
    });
  }, [comparison, meanwhile, players]);
}
