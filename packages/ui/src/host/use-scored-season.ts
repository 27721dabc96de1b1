import { hasResults, type Jornada, type PoolPlayer, withAdjustments } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { countingResult, type Scorer, type Sheet, type Tally, tallyJornada } from "@quiniela/scoring-engine";
import { useMemo, useState } from "react";
import { useHost, useStore } from "./host-context";
import { allLoaded, LOADING, mapLoadable } from "./loadable";
import { usePlayers, useScorer, useSheets } from "./pool-hooks";
import { remember } from "./remember";
import { confirmed, useJornadasAs } from "./use-jornadas-as";

/** What the table and the charts are both drawn from. */
export interface ScoredSeason {
  readonly scorer: Scorer;
  /** With their adjustments. */
  readonly players: readonly PoolPlayer[];
  /** Those with at least one result, in date order. */
  readonly jornadas: readonly Jornada[];
  /** One for each of `jornadas`. */
  readonly tallies: readonly Tally[];
}

// A new result replaces one jornada, so only that one is scored again.
const tallyOf = remember((jornada: Jornada, sheet: Sheet, players: readonly PoolPlayer[], scorer: Scorer) =>
  tallyJornada(scorer, players, { ...jornada, sheet }),
);

/** A result can lock its match, and arrive before the sheet that shows its picks. */
function hidesResult({ matches }: Jornada, sheet?: Sheet): boolean {
  return matches.some((match) => countingResult(match) && sheet?.hidden?.includes(match.id));
}

/** The season by its results or, in the `provisional` view, by its live scores too. */
export function useScoredSeason(view = confirmed): Loadable<ScoredSeason> {
  const scorer = useScorer();
  const all = useJornadasAs(view);
  const jornadas = useMemo(() => all.filter(hasResults), [all]);
  const loadingPlayers = usePlayers();
  const adjustments = useStore(useHost().pool.adjustments);
  const held = useSheets(jornadas);
  const isBehind =
    held.status === "ready" && jornadas.some((jornada, index) => hidesResult(jornada, held.value[index]));
  const loadingSheets: typeof held = isBehind ? LOADING : held;

  const season = useMemo(
    () =>
      mapLoadable(allLoaded([loadingPlayers, loadingSheets]), ([players, sheets]) => ({
        scorer,
        players: withAdjustments(players, adjustments, jornadas.length),
        jornadas,
        tallies: jornadas.map((jornada, index) => tallyOf(jornada, sheets[index] as Sheet, players, scorer)),
      })),
    [loadingPlayers, loadingSheets, adjustments, jornadas, scorer],
  );

  // A result may wait for its sheet. Meanwhile the last table stays up.
  const [shown, setShown] = useState(season);
  if (season !== shown && season.status !== "loading") setShown(season);
  return shown;
}
