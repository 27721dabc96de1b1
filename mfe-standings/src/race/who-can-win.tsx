import { hasLocks, hasResults } from "@quiniela/domain";
import {
  confirmed,
  useHost,
  useJornadasAs,
  useScoredSeason,
  useSeason,
  useSession,
  useSheets,
  useStore,
} from "@quiniela/host";
import { memo, type ReactNode, useDeferredValue, useMemo } from "react";
import { isPending, type RaceFacts, raceOf } from "./race-of";
import { TitleRaceCard } from "./title-race-card";
import { useAwaitedAnswers } from "./use-awaited-answers";

/** Who can still win, by results alone: a live score makes nothing certain. It is silent before the first. */
export function WhoCanWin(): ReactNode {
  const season = useSeason();
  const isFinished = useStore(useHost().pool.finishedSeasons).some(({ id }) => id === season.id);
  const jornadas = useJornadasAs(confirmed);
  const scored = useScoredSeason();
  const withSheet = useMemo(() => jornadas.filter(isPending).filter(hasLocks), [jornadas]);
  const loading = useSheets(withSheet);
  const questions = useStore(useHost().pool.questions);
  const answers = useAwaitedAnswers(questions);
  const facts = useDeferredValue(
    useMemo(() => {
      if (scored.status !== "ready" || loading.status !== "ready") return undefined;
      const sheets = new Map(withSheet.map(({ id }, index) => [id, loading.value[index]]));
      return { season, isFinished, jornadas, scored: scored.value, sheets, questions, answers };
    }, [season, isFinished, jornadas, scored, withSheet, loading, questions, answers]),
  );
  return facts && isWhole(facts) && <Race facts={facts} />;
}

/** While a sheet loads, the scored season lags behind the jornadas, and would prove the wrong things. */
function isWhole({ scored, jornadas }: RaceFacts): boolean {
  const played = jornadas.filter(hasResults);
  const isCurrent =
    played.length === scored.jornadas.length &&
    played.every((jornada, index) => jornada === scored.jornadas[index]);
  return isCurrent && played.length > 0 && scored.players.length > 1;
}

const Race = memo(function Race({ facts }: { readonly facts: RaceFacts }): ReactNode {
  const me = useSession();
  return (
    <TitleRaceCard
      race={raceOf(facts)}
      players={facts.scored.players.length}
      voidMatches={facts.jornadas.flatMap(({ matches }) => matches.filter(({ status }) => status === "void"))}
      myId={me.isViewer ? undefined : me.id}
    />
  );
});
