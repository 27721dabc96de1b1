import type { Jornada } from "@quiniela/domain";
import type { Sheet } from "@quiniela/scoring-engine";
import {
  allLoaded,
  confirmed,
  Loaded,
  mapLoadable,
  provisional,
  ScoringBoundary,
  Slot,
  useHost,
  useScoredSeason,
  useSession,
  useSheets,
  useStore,
} from "@quiniela/ui";
import { memo, type ReactNode, useCallback, useDeferredValue, useMemo } from "react";
import { ImagineResults } from "./imagine-results";
import type { Night } from "./night";
import { TextsProvider } from "./texts";
import { WhatINeed } from "./what-i-need";

/** What is at stake in a closed jornada that has matches to play. */
export default function MatchNight({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const language = useStore(useHost().language);
  return (
    <ScoringBoundary>
      <TextsProvider language={language}>
        <ScoredNight jornada={jornada} />
        <Slot name="whoCanWin" />
      </TextsProvider>
    </ScoringBoundary>
  );
}

function ScoredNight({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const { id: myId } = useSession();
  // The grid scores this jornada itself, so its goals need not rescore it here too.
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
  // After a goal the ranks follow in work that a tap can interrupt.
  const night = useDeferredValue(latest);
  return <Loaded from={night}>{(loaded) => <Stakes night={loaded} />}</Loaded>;
}

const Stakes = memo(function Stakes({ night }: { readonly night: Night }): ReactNode {
  if (night.sheet.players.length === 0) return null;
  return (
    <>
      {night.myId && <WhatINeed night={night} myId={night.myId} />}
      <ImagineResults night={night} />
    </>
  );
});
