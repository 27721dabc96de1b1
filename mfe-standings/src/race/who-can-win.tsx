import { hasResults, type Jornada, matchesToPick, type Season } from "@quiniela/domain";
import { isUnplayed, type Sheet } from "@quiniela/scoring-engine";
import { titleRace } from "@quiniela/scoring-engine/outlook";
import {
  confirmed,
  type ScoredSeason,
  useHost,
  useJornadasAs,
  useScoredSeason,
  useSeason,
  useSession,
  useSheets,
  useStore,
} from "@quiniela/ui";
import { memo, type ReactNode, useDeferredValue, useMemo } from "react";
import { TitleRaceCard } from "./title-race-card";

interface Facts {
  readonly season: Season;
  readonly isFinished: boolean;
  readonly scored: ScoredSeason;
  readonly jornadas: readonly Jornada[];
  /** One for each jornada that awaits a result. */
  readonly sheets: readonly Sheet[];
}

const awaitsResult = ({ isClosed, matches }: Jornada) => isClosed && matches.some(isUnplayed);

/** Who can still win, by results alone: a live score makes nothing certain. It is silent before the first. */
export function WhoCanWin(): ReactNode {
  const season = useSeason();
  const isFinished = useStore(useHost().pool.finishedSeasons).some(({ id }) => id === season.id);
  const jornadas = useJornadasAs(confirmed);
  const scored = useScoredSeason();
  const sheets = useSheets(jornadas.filter(awaitsResult));
  const facts = useDeferredValue(
    useMemo(
      () =>
        scored.status === "ready" && sheets.status === "ready"
          ? { season, isFinished, jornadas, scored: scored.value, sheets: sheets.value }
          : undefined,
      [season, isFinished, jornadas, scored, sheets],
    ),
  );
  return facts && isWhole(facts) && <Race facts={facts} />;
}

/** While a sheet loads, the scored season lags behind the jornadas, and would prove the wrong things. */
function isWhole({ scored, jornadas }: Facts): boolean {
  const played = jornadas.filter(hasResults);
  const isCurrent =
    played.length === scored.jornadas.length &&
    played.every((jornada, index) => jornada === scored.jornadas[index]);
  return isCurrent && played.length > 0 && scored.players.length > 1;
}

const Race = memo(function Race({
  facts: { season, isFinished, scored, jornadas, sheets },
}: {
  readonly facts: Facts;
}): ReactNode {
  const me = useSession();
  const pending = isFinished ? [] : jornadas.filter(awaitsResult);
  const tallies = scored.tallies.filter((_, index) => !pending.includes(scored.jornadas[index] as Jornada));
  const race = titleRace(
    { ...scored, tallies },
    {
      closed: pending.map((jornada, index) => ({ ...jornada, sheet: sheets[index] as Sheet })),
      toPick: isFinished ? {} : matchesToPick(season.ruleset.types, season.expectedMatches, jornadas),
    },
  );
  return <TitleRaceCard race={race} players={scored.players.length} myId={me.isViewer ? undefined : me.id} />;
});
