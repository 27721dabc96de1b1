import {
  asItStands,
  hasResults,
  isLive,
  type Jornada,
  playersOf,
  type Roster,
  type StandingsReply,
  swingsOf,
  withAdjustments,
} from "@quiniela/domain";
import { rankPlayers, type Sheet, type Tally, tallyJornada } from "@quiniela/scoring-engine";
import { findJornadas, hasLiveScores, revisionsIn } from "../jornadas/stored-jornadas";
import { epochOf } from "../platform/epoch";
import { hashOf, type Versioned } from "../platform/reply";
import { keep, oneAtATime, recall } from "../platform/shared-cache";
import { findSheet } from "../predictions/stored-sheets";
import { scorerOf } from "../rules/installed-rules";
import { rosterOf } from "../seasons/roster";
import { findSeason, type StoredSeason } from "../seasons/stored-seasons";

/**
 * The JSON of a season's `StandingsReply`. Its version is worked out from the stored facts on each
 * request, so no write has to remember to clear a cache. With `live`, live scores count as results.
 */
export function tableOf(app: App, stored: StoredSeason, { live = false } = {}): Versioned {
  const { id } = stored.season;
  const countsLive = live && hasLiveScores(app, id);
  const key = `${countsLive ? "live-table" : "table"}.${id}`;
  return (
    recall(app, key, versionOf(app, stored, revisionsIn(app, id))) ??
    oneAtATime(app, key, () => {
      const latest = findSeason(app, id);
      const revisions = revisionsIn(app, id);
      const version = versionOf(app, latest, revisions);
      return (
        recall(app, key, version) ??
        keep(app, key, {
          version,
          text: JSON.stringify(buildTable(app, latest, Object.keys(revisions), countsLive)),
        })
      );
    })
  );
}

function versionOf(
  app: App,
  { season, rosterVersion }: StoredSeason,
  revisions: Record<string, number>,
): string {
  return hashOf(JSON.stringify([epochOf(app), season.id, season.revision, rosterVersion, revisions]));
}

function buildTable(
  app: App,
  stored: StoredSeason,
  jornadaIds: readonly string[],
  countsLive: boolean,
): StandingsReply {
  const { season } = stored;
  const { members, adjustments } = JSON.parse(rosterOf(app, stored).text) as Roster;
  const players = playersOf(members);
  const scorer = scorerOf(app, season.ruleset);
  // A tally lists players by position, so it outlives a change of name but not of who plays.
  const basis = hashOf(JSON.stringify([season.ruleset, players.map(({ id }) => id)]));

  function tallyOf(jornada: Jornada, kind: "tally" | "live-tally"): Tally {
    const key = `${kind}.${jornada.id}`;
    const version = `${basis} ${jornada.revision} ${jornada.sheetHash}`;
    const kept = recall(app, key, version);
    if (kept) return JSON.parse(kept.text) as Tally;

    const sheet = findSheet(app, jornada.id);
    // It has been reopened or deleted since it was read, and so counts for nothing.
    if (!sheet) return [];
    const tally = tallyJornada(scorer, players, { ...jornada, sheet: JSON.parse(sheet.text) as Sheet });
    keep(app, key, { version, text: JSON.stringify(tally) });
    return tally;
  }

  const jornadas = findJornadas(app, jornadaIds);
  const tallies = jornadas.map((jornada) => (hasResults(jornada) ? tallyOf(jornada, "tally") : []));
  const adjusted = withAdjustments(players, adjustments, tallies.length);
  const rank = (counted: readonly Tally[]) => rankPlayers(scorer, adjusted, counted);
  if (!countsLive) return { seasonId: season.id, rows: rank(tallies) };

  const rows = rank(
    jornadas.map((jornada, index) =>
      isLive(jornada) ? tallyOf(asItStands(jornada), "live-tally") : (tallies[index] ?? []),
    ),
  );
  return { seasonId: season.id, rows, provisional: swingsOf(rank(tallies), rows) };
}
