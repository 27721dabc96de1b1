import { hasLiveScores, revisionsIn } from "../jornadas/stored-jornadas";
import { epochOf } from "../platform/epoch";
import { hashOf, type Versioned } from "../platform/reply";
import { keep, oneAtATime, recall } from "../platform/shared-cache";
import { findSeason, type StoredSeason } from "../seasons/stored-seasons";
import { buildTable } from "./build-table";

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
