import type { CompetitionChoice } from "@quiniela/importers/competitions";
import { type Alias, type ImportMemory, type ResultSource, teamKey } from "@quiniela/importers/portable";
import { execute, selectJson, selectList } from "../platform/sql";

const ALIASES = "SELECT json_object('spelling', spelling, 'name', name) AS item FROM team_aliases";

const SOURCES = `
  SELECT json_group_object(matchId, source) FROM result_sources
  WHERE jornadaId IN (SELECT id FROM jornadas WHERE seasonId = {:seasonId})`;

const CHOICE = "SELECT competitionChoice FROM seasons WHERE id = {:seasonId}";

const STORE_ALIASES = `
  INSERT INTO team_aliases (key, spelling, name)
  SELECT value ->> 'key', value ->> 'spelling', value ->> 'name' FROM json_each({:aliases}) WHERE TRUE
  ON CONFLICT (key) DO UPDATE SET spelling = excluded.spelling, name = excluded.name`;

const STORE_SOURCES = `
  INSERT INTO result_sources (jornadaId, matchId, source)
  SELECT {:jornadaId}, key, value FROM json_each({:sources}) WHERE TRUE
  ON CONFLICT (jornadaId, matchId) DO UPDATE SET source = excluded.source`;

/** Aliases belong to the pool, so that they serve the next season too. */
export function findImportMemory(app: App, seasonId: string): ImportMemory {
  return {
    ...selectJson<CompetitionChoice>(app, CHOICE, { seasonId }),
    aliases: selectList(app, ALIASES),
    resultSources: selectJson(app, SOURCES, { seasonId }) ?? {},
  };
}

export function storeAliases(tx: App, aliases: readonly Alias[]): void {
  const keyed = aliases.map((alias) => ({ ...alias, key: teamKey(alias.spelling) }));
  execute(tx, STORE_ALIASES, { aliases: JSON.stringify(keyed) });
}

/** Notes who set or cleared results, by match id. An import changes none that was last touched by hand. */
export function storeResultSources(
  tx: App,
  jornadaId: string,
  sources: readonly (readonly [string, ResultSource])[],
): void {
  execute(tx, STORE_SOURCES, { jornadaId, sources: JSON.stringify(Object.fromEntries(sources)) });
}
