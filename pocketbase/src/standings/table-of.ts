import { groupKey, idsInPeriod, isPeriod, type TableQuery } from "@quiniela/domain";
import { epochOf } from "../platform/epoch";
import { hashOf, type Versioned } from "../platform/reply";
import { keep, keepAWhile, oneAtATime, recall } from "../platform/shared-cache";
import { hasLiveScores, revisionsIn } from "../stored/jornadas";
import { findSeason, type StoredSeason } from "../stored/seasons";
import { buildTable } from "./build-table";

/**
 * The JSON of a season's `TableReply`. Its version is worked out from the stored facts on each
 * request, so no write has to remember to clear a cache. With `live`, live scores count as results.
 */
export function tableOf(app: App, stored: StoredSeason, live: boolean, query: TableQuery = {}): Versioned {
  const { id } = stored.season;
  const countsLive = live && hasLiveScores(app, id);
  const choice = choiceOf(query);
  const key = `${countsLive ? "live-table" : "table"}.${id}${choice}`;

  function factsOf({ season, rosterVersion }: StoredSeason) {
    const all = revisionsIn(app, id);
    const jornadaIds = idsInPeriod(Object.keys(all), query);
    const revisions = jornadaIds.map((jornadaId) => [jornadaId, all[jornadaId]]);
    const facts = [epochOf(app), id, choice, season.revision, rosterVersion, revisions];
    return { jornadaIds, version: hashOf(JSON.stringify(facts)) };
  }

  // There is no end to the other tables, so they take turns to be built, and never hold up the season's own.
  const [turn, store] = choice ? ["chosen-table", keepAWhile] : [key, keep];
  return (
    recall(app, key, factsOf(stored).version) ??
    oneAtATime(app, turn, () => {
      const latest = findSeason(app, id);
      const { jornadaIds, version } = factsOf(latest);
      const build = () => JSON.stringify(buildTable(app, latest, jornadaIds, countsLive, query));
      return recall(app, key, version) ?? store(app, key, { version, text: build() });
    })
  );
}

/** A short name for what a query asks. It is empty for the season's own table. */
function choiceOf(query: TableQuery): string {
  const { group, by, from, to } = query;
  if (!group && !by && !isPeriod(query)) return "";
  return `.${hashOf(JSON.stringify([group && groupKey(group), by, from, to]))}`;
}
