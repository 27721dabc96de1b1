import type { Jornada } from "@quiniela/domain";
import {
  allLoaded,
  confirmed,
  LOADING,
  mapLoadable,
  provisional,
  useScoredSeason,
  useSession,
  useSheets,
} from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import type { Sheet, Tally } from "@quiniela/scoring-engine";
import { useCallback, useDeferredValue, useMemo } from "react";
import type { Reveal } from "../scored/reveal";

/** One jornada that is being played, and the season around it. */
export interface Night extends Reveal {
  /** Of the other jornadas, as they stand. */
  readonly tallies: readonly Tally[];
  /** The reader, unless they only watch. */
  readonly myId?: string;
}

export function useNight(jornada: Jornada): Loadable<Night> {
  const { id: myId } = useSession();
  // Whoever takes the night scores this jornada itself, so its goals need not rescore it here too.
  const view = useCallback(
    (other: Jornada) => (other.id === jornada.id ? confirmed : provisional)(other),
    [jornada.id],
  );
  const season = useScoredSeason(view);
  const sheets = useSheets([jornada]);
  const latest = useMemo(
    () =>
      mapLoadable(
        allLoaded([season, sheets]),
        ([{ scorer, players, jornadas, tallies }, [sheet]]): Night => ({
          jornada,
          sheet: sheet as Sheet,
          scorer,
          players,
          tallies: tallies.filter((_, index) => jornadas[index]?.id !== jornada.id),
          myId: players.find(({ id }) => id === myId)?.id,
        }),
      ),
    [season, sheets, jornada, myId],
  );
  // At first and after a goal, the ranks follow in work that a tap can interrupt.
  return useDeferredValue<Loadable<Night>>(latest, LOADING);
}
