import { MARKS, SHEET_FORMAT } from "@quiniela/scoring-engine";
import { hashOf, type Versioned } from "../platform/reply";
import { execute, selectText, selectVersioned } from "../platform/sql";

/** The engine's `createSheet`, in SQL, so that no prediction has to cross into this runtime. */
const BUILD = `
  WITH players AS MATERIALIZED (SELECT DISTINCT playerId FROM predictions WHERE jornadaId = {:id}),
    matches AS MATERIALIZED (SELECT DISTINCT matchId FROM predictions WHERE jornadaId = {:id}),
    lines AS (
      SELECT matches.matchId, group_concat(
        coalesce((score ->> 'teamA') || '-' || (score ->> 'teamB'), ''), ',' ORDER BY players.playerId) AS cells,
        group_concat(CASE source WHEN 'organiser' THEN '${MARKS.organiser}' WHEN 'import' THEN '${MARKS.import}'
          ELSE '${MARKS.none}' END, '' ORDER BY players.playerId) AS marks,
        max(source != '') AS isMarked
      FROM matches CROSS JOIN players
      LEFT JOIN predictions ON predictions.id = players.playerId || '_' || matches.matchId
      GROUP BY matches.matchId)
  SELECT json_patch(json_object('format', ${SHEET_FORMAT},
    'players', json((SELECT json_group_array(playerId ORDER BY playerId) FROM players)),
    'picks', json((SELECT json_group_object(matchId, cells ORDER BY matchId) FROM lines))),
    json_object('marks', json((
      SELECT nullif(json_group_object(matchId, marks ORDER BY matchId), '{}') FROM lines WHERE isMarked))))`;

/** Builds and stores a jornada's sheet, and returns its hash. */
export function storeSheet(tx: App, id: string): string {
  const content = selectText(tx, BUILD, { id });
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

/** The JSON of a jornada's `Sheet`, with its hash. An open jornada has none. */
export function findSheet(app: App, id: string): Versioned | undefined {
  return selectVersioned(app, "SELECT hash AS version, content AS text FROM sheets WHERE id = {:id}", { id });
}
