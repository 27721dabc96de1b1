import { hasResults, withAdjustments } from "@quiniela/domain";
import {
  allLoaded,
  mapLoadable,
  useHost,
  useJornadas,
  usePlayers,
  useSeason,
  useSession,
  useSheets,
  useStore,
} from "@quiniela/host";
import { type ScorableSeason, type Sheet, type StandingsRow, standings } from "@quiniela/scoring-engine";
import { Card, ErrorCallout, Loaded } from "@quiniela/ui";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import type { RulesetChange } from "../commands/rulesets";
import { ReplayTable } from "./replay-table";
import { useT } from "./texts";

/** The season so far under a change that is not saved yet. It all happens in this browser. */
export function Replay({ change: latest }: { readonly change: RulesetChange }): ReactNode {
  const t = useT();
  const change = useDeferredValue(latest);
  const { ruleset } = useSeason();
  const plugins = useStore(useHost().pool.plugins);
  const adjustments = useStore(useHost().pool.adjustments);
  const all = useJornadas();
  const played = useMemo(() => all.filter(hasResults), [all]);
  const loadingPlayers = usePlayers();
  const loadingSheets = useSheets(played);

  const season = useMemo(
    () =>
      mapLoadable(allLoaded([loadingPlayers, loadingSheets]), ([players, sheets]) => ({
        ruleset,
        ...plugins,
        players: withAdjustments(players, adjustments, played.length),
        jornadas: played.map((jornada, index) => ({ ...jornada, sheet: sheets[index] as Sheet })),
      })),
    [loadingPlayers, loadingSheets, played, adjustments, ruleset, plugins],
  );

  return (
    <Card>
      <h3>{t("replay.title")}</h3>
      {played.length === 0 ? (
        <p>{t("replay.noResults")}</p>
      ) : (
        <Loaded from={season}>{(loaded) => <Comparison season={loaded} change={change} />}</Loaded>
      )}
    </Card>
  );
}

function Comparison({
  season,
  change,
}: {
  readonly season: ScorableSeason;
  readonly change: RulesetChange;
}): ReactNode {
  const { id } = useSession();
  const today = useMemo(() => tryStandings(season), [season]);
  const replayed = useMemo(() => {
    const names = new Map(Object.entries(change.renamedTypes));
    const jornadas = season.jornadas.map((jornada) => ({
      ...jornada,
      type: names.get(jornada.type) ?? jornada.type,
    }));
    return tryStandings({ ...season, ruleset: change.ruleset, jornadas });
  }, [season, change]);

  return (
    <>
      <ErrorCallout error={replayed.error ?? today.error} />
      {!replayed.error && <ReplayTable today={today.rows} replayed={replayed.rows} myId={id} />}
    </>
  );
}

/** A broken rule must not take down the editor, which is the way to be rid of it. */
function tryStandings(season: ScorableSeason): { rows: StandingsRow[]; error?: unknown } {
  try {
    return { rows: standings(season) };
  } catch (error) {
    return { rows: [], error };
  }
}
