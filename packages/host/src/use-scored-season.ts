import {
  type Adjustment,
  hasResults,
  type Jornada,
  type PoolPlayer,
  withAdjustments,
} from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { countingResult, type Scorer, type Sheet, type Tally, tallyJornada } from "@quiniela/scoring-engine";
import { useMemo } from "react";
import { useHost, useStore } from "./host-context";
import { allLoaded, LOADING, mapLoadable } from "./loadable";
import { remember } from "./remember";
import { resultOf, useInSlices, type Work } from "./use-in-slices";
import { confirmed, useJornadasAs } from "./use-jornadas-as";
import { usePlayers } from "./use-players";
import { useScorer } from "./use-scorer";
import { useSheets } from "./use-sheets";

/** What the table and the charts are both drawn from. */
export interface ScoredSeason {
  readonly scorer: Scorer;
  /** With their adjustments. */
  readonly players: readonly PoolPlayer[];
  /** Those that `players` count, which for a moment may be older than the replica's. */
  readonly adjustments?: readonly Adjustment[];
  /** Those with at least one result, in date order. */
  readonly jornadas: readonly Jornada[];
  /** One for each of `jornadas`. */
  readonly tallies: readonly Tally[];
}

/** A jornada's tally, shared by all who ask. A new result replaces one jornada, so only that one is scored again. */
export const tallying = remember(
  (jornada: Jornada, sheet: Sheet, players: readonly PoolPlayer[], scorer: Scorer): Work<Tally> => ({
    compute: () => tallyJornada(scorer, players, { ...jornada, sheet }),
  }),
);

const adjusted = remember(withAdjustments<PoolPlayer>);

/** A result can lock its match, and arrive before the sheet that shows its picks. */
function hidesResult({ matches }: Jornada, sheet?: Sheet): boolean {
  return matches.some((match) => countingResult(match) && sheet?.hidden?.includes(match.id));
}

/** Scores each sheet as it arrives, so that the last one leaves little to do. */
function useHeadStart(jornadas: readonly Jornada[], scorer: Scorer): void {
  const loadingPlayers = usePlayers();
  const sheets = useStore(useHost().pool.sheets);
  const job = useMemo(
    () =>
      mapLoadable(loadingPlayers, (players) => ({
        steps: jornadas.flatMap((jornada) => {
          const sheet = sheets[jornada.id];
          return sheet?.status === "ready" ? tallying(jornada, sheet.value, players, scorer) : [];
        }),
        finish: () => undefined,
      })),
    [loadingPlayers, sheets, jornadas, scorer],
  );
  useInSlices(job);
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
  useHeadStart(jornadas, scorer);

  // A result may wait for its sheet, or for its turn. Meanwhile the last table stays up.
  const job = useMemo(
    () =>
      mapLoadable(allLoaded([loadingPlayers, loadingSheets]), ([players, sheets]) => {
        const steps = jornadas.map((jornada, index) =>
          tallying(jornada, sheets[index] as Sheet, players, scorer),
        );
        const finish = () => ({
          scorer,
          players: adjusted(players, adjustments, jornadas.length),
          adjustments,
          jornadas,
          tallies: steps.map(resultOf),
        });
        return { steps, finish };
      }),
    [loadingPlayers, loadingSheets, adjustments, jornadas, scorer],
  );
  return useInSlices(job);
}
