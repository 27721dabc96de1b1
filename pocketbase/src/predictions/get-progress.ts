import { queryParam } from "../platform/read-body";
import { replyJsonText } from "../platform/reply";
import { selectText } from "../platform/sql";
import { findJornada } from "../stored/jornadas";

const PLAYING = "playerId NOT IN (SELECT id FROM users WHERE isViewer)";

// `byMatch` also counts the picks of those who are now viewers, since removing a match removes theirs too.
const COUNTS = `
  'byPlayer', json((SELECT json_group_object(playerId, picks) FROM (
    SELECT playerId, count(*) AS picks FROM predictions WHERE jornadaId = {:id} GROUP BY playerId HAVING ${PLAYING}))),
  'byMatch', json((SELECT json_group_object(matchId, picks) FROM (
    SELECT matchId, count(*) AS picks FROM predictions WHERE jornadaId = {:id} GROUP BY matchId)))`;

const WHO = `
  'matchIds', json({:matchIds}),
  'picked', json((SELECT json_group_object(playerId, line) FROM (
    SELECT playerId, group_concat(
      iif(EXISTS (SELECT 1 FROM predictions WHERE id = players.playerId || '_' || value), 'x', '.'), '' ORDER BY key) AS line
    FROM (SELECT DISTINCT playerId FROM predictions WHERE jornadaId = {:id} AND ${PLAYING}) AS players, json_each({:matchIds})
    GROUP BY playerId)))`;

/** How many picks there are in a jornada and, if asked, of which matches. It never tells what they are. */
export function getProgress(event: RequestEvent): void {
  const { id, matches } = findJornada(event.app, event.request.pathValue("id"));
  const fields = queryParam(event, "who") === "1" ? `${COUNTS}, ${WHO}` : COUNTS;
  const matchIds = JSON.stringify(matches.map((match) => match.id));
  replyJsonText(event, selectText(event.app, `SELECT json_object(${fields})`, { id, matchIds }));
}
