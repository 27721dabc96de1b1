import type { Roster, TableReply } from "@quiniela/api";
import {
  asItStands,
  groupingOf,
  groupsByPlayer,
  hasResults,
  isLive,
  isPeriod,
  type Jornada,
  type Period,
  playersOf,
  swingsOf,
  type TableQuery,
  withAdjustments,
} from "@quiniela/domain";
import { brandOf } from "@quiniela/identity";
import type { Scorer } from "@quiniela/scoring-engine";
import { type Grouping, rankFrom, type Subtotal, subtotalOf } from "@quiniela/scoring-engine/incremental";
import { hashOf } from "../platform/reply";
import { keepAWhile, recallOrMake } from "../platform/shared-cache";
import { scorerOf } from "../rules/installed-rules";
import { rosterOf } from "../seasons/roster";
import { findJornadas } from "../stored/jornadas";
import { identityOf } from "../stored/pool-settings";
import type { StoredSeason } from "../stored/seasons";
import { createTallier } from "./create-tallier";

/**
 * The table of some jornadas, for which it scores only the matches that have changed. Those before the ones being
 * played are kept added up, so a result costs the same at the end of a season as at its start.
 */
export function buildTable(
  app: App,
  stored: StoredSeason,
  jornadaIds: readonly string[],
  countsLive: boolean,
  query: TableQuery,
): TableReply {
  const { season } = stored;
  const jornadas = findJornadas(app, jornadaIds);
  const grouping = groupingIn(app, stored, query);
  const heading = {
    seasonId: season.id,
    brand: brandOf(identityOf(app)),
    pick: season.pick === "outcome" ? season.pick : undefined,
    by: grouping.by,
    group: grouping.group,
    period: isPeriod(query) ? endsOf(jornadas) : undefined,
  };
  if (grouping.group === "") return { ...heading, rows: [] };

  const scorer = scorerOf(app, season.ruleset);
  const scored = jornadas.filter((jornada) => hasResults(jornada) || isLive(jornada));
  const recent = scored.filter((jornada) => isLive(jornada) || jornada === scored.at(-1));
  const earlier = scored.filter((jornada) => !recent.includes(jornada));
  const subtotal = subtotalIn(app, stored, scorer, earlier, query);

  const tallyOf = createTallier(app, scorer, subtotal.players);
  const byResults = recent.map((jornada) => tallyOf(jornada));
  const confirmed = rankFrom(scorer, subtotal, byResults, grouping);
  if (!countsLive || !recent.some(isLive)) return { ...heading, rows: confirmed };

  const asTheyStand = recent.map((jornada) => tallyOf(asItStands(jornada), "live-tally"));
  const rows = rankFrom(scorer, subtotal, asTheyStand, grouping);
  return { ...heading, rows, provisional: swingsOf(confirmed, rows) };
}

/** Every player's sums after some jornadas: with all else that they have earned, unless it is for a period. */
function subtotalIn(
  app: App,
  stored: StoredSeason,
  scorer: Scorer,
  jornadas: readonly Jornada[],
  period: Period,
): Subtotal {
  const { season, rosterVersion } = stored;
  const facts = [season.ruleset, rosterVersion, jornadas.map(({ id, revision }) => [id, revision])];

  function addUp(): Subtotal {
    const { members, adjustments } = rosterIn(app, stored);
    const players = isPeriod(period)
      ? playersOf(members)
      : withAdjustments(playersOf(members), adjustments, 0);
    const tallyOf = createTallier(app, scorer, players);
    const tallies = jornadas.map((jornada) => tallyOf(jornada));
    return subtotalOf(scorer, players, tallies);
  }

  const version = hashOf(JSON.stringify(facts));
  // Periods that have the same jornadas behind them share one.
  return isPeriod(period)
    ? recallOrMake(app, `period-subtotal.${version}`, version, addUp, keepAWhile)
    : recallOrMake(app, `subtotal.${season.id}`, version, addUp);
}

function groupingIn(app: App, stored: StoredSeason, query: TableQuery): Grouping {
  if (!query.group && !query.by) return {};
  const list = () => groupsByPlayer(rosterIn(app, stored).members);
  return groupingOf(recallOrMake(app, `groups.${stored.season.id}`, stored.rosterVersion, list), query);
}

function rosterIn(app: App, stored: StoredSeason): Roster {
  return JSON.parse(rosterOf(app, stored).text) as Roster;
}

function endsOf(jornadas: readonly Jornada[]): TableReply["period"] {
  return jornadas
    .filter((_, index) => index === 0 || index === jornadas.length - 1)
    .map(({ name, names }) => ({ name, names }));
}
