import { findJornada } from "../jornadas/stored-jornadas";
import { replyJsonText } from "../platform/reply";
import { selectText } from "../platform/sql";

// `byMatch` also counts the picks of those who are now viewers, since removing a match removes theirs too.
const PROGRESS = `
  SELECT json_object(
    'byPlayer', json((SELECT json_group_object(playerId, picks) FROM (
      SELECT playerId, count(*) AS picks FROM predictions WHERE jornadaId = {:id} GROUP BY playerId
      HAVING playerId NOT IN (SELECT id FROM users WHERE isViewer)))),
    'byMatch', json((SELECT json_group_object(matchId, picks) FROM (
      SELECT matchId, count(*) AS picks FROM predictions WHERE jornadaId = {:id} GROUP BY matchId))))`;

/** How many picks there are in a jornada, and never which. */
export function getProgress(event: RequestEvent): void {
  const { id } = findJornada(event.app, event.request.pathValue("id"));
  replyJsonText(event, selectText(event.app, PROGRESS, { id }));
}
