import { type Game, isLocked, type Jornada, type Match } from "@quiniela/domain";
import { JOKER, MARKS, SHEET_FORMAT, SHEET_FORMAT_2 } from "@quiniela/scoring-engine";
import { hashOf, type Versioned } from "../platform/reply";
import { execute, selectText, selectVersioned } from "../platform/sql";

/** The engine's `createSheet`, in SQL, so that no prediction has to cross into this runtime. */
const BUILD = `
  WITH shown AS NOT MATERIALIZED (
      SELECT playerId, matchId FROM predictions WHERE jornadaId = {:id}
        AND ({:hidden} = '[]' OR matchId NOT IN (SELECT value FROM json_each({:hidden})))),
    players AS MATERIALIZED (SELECT DISTINCT playerId FROM shown),
    matches AS MATERIALIZED (
      SELECT matchId, iif(matchId IN (SELECT value FROM json_each({:void})), '', '${JOKER}') AS joker
      FROM (SELECT DISTINCT matchId FROM shown)),
    lines AS (
      SELECT matches.matchId, group_concat(
        coalesce((score ->> 'teamA') || '-' || (score ->> 'teamB'), score ->> 'outcome', '')
          || iif(isJoker, joker, ''), ',' ORDER BY players.playerId) AS cells,
        group_concat(CASE source WHEN 'organiser' THEN '${MARKS.organiser}' WHEN 'import' THEN '${MARKS.import}'
          ELSE '${MARKS.none}' END, '' ORDER BY players.playerId) AS marks,
        max(source != '') AS isMarked
      FROM matches CROSS JOIN players
      LEFT JOIN predictions ON predictions.id = players.playerId || '_' || matches.matchId
      GROUP BY matches.matchId)
  SELECT json_patch(json_object('format', CAST({:format} AS INTEGER),
    'players', json((SELECT json_group_array(playerId ORDER BY playerId) FROM players)),
    'picks', json((SELECT json_group_object(matchId, cells ORDER BY matchId) FROM lines))),
    json_object('marks', json((
      SELECT nullif(json_group_object(matchId, marks ORDER BY matchId), '{}') FROM lines WHERE isMarked)),
      'hidden', json(nullif({:hidden}, '[]'))))`;

/**
 * Builds and stores a jornada's sheet, and returns its hash. A joker on a void match is left off it, since its
 * player may still move it. A reader of format 1 would score any other game wrongly, and so must not be able to.
 */
export function storeSheet(tx: App, jornada: Jornada, { pick, hasJokers }: Game): string {
  const { id, lock, matches } = jornada;
  const idsOf = (some: readonly Match[]) => JSON.stringify(some.map((match) => match.id).sort());
  const content = selectText(tx, BUILD, {
    id,
    format: lock === "match" || pick === "outcome" || hasJokers ? SHEET_FORMAT_2 : SHEET_FORMAT,
    hidden: idsOf(matches.filter((match) => !isLocked(jornada, match))),
    void: idsOf(matches.filter(({ status }) => status === "void")),
  });
  const hash = hashOf(content);
  execute(tx, "REPLACE INTO sheets (id, hash, content) VALUES ({:id}, {:hash}, {:content})", {
    id,
    hash,
    content,
  });
  return hash;
}

export function dropSheet(tx: App, id: string): void {
  execute(tx, "DELETE FROM sheets WHERE id = {:id}", { id });
}

/** The JSON of a jornada's `Sheet`, with its hash. One with no locked match has none. */
export function findSheet(app: App, id: string): Versioned | undefined {
  return selectVersioned(app, "SELECT hash AS version, content AS text FROM sheets WHERE id = {:id}", { id });
}
