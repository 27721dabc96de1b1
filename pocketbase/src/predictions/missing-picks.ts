import { hasScore, type Jornada } from "@quiniela/domain";
import { replyJsonText } from "../platform/reply";
import { selectText } from "../platform/sql";
import { findJornada } from "../stored/jornadas";

/** A row for each player who lacks a pick of some of `{:matchIds}`: their `playerId`, and those `matchIds`. */
export const MISSING_PICKS = `
  SELECT users.id AS playerId, json_group_array(wanted.value ORDER BY wanted.key) AS matchIds
  FROM users, json_each({:matchIds}) AS wanted
  WHERE NOT isViewer AND NOT EXISTS (SELECT 1 FROM predictions WHERE id = users.id || '_' || wanted.value)
  GROUP BY users.id`;

/** The `matchIds` of that query: the matches where a pick can still earn something. */
function worthPicking({ matches }: Jornada): string {
  return JSON.stringify(
    matches.filter((match) => !hasScore(match) && match.status !== "void").map(({ id }) => id),
  );
}

/** Replies with a jornada's `MissingPicks`. */
export function getMissingPicks(event: RequestEvent): void {
  const matchIds = worthPicking(findJornada(event.app, event.request.pathValue("id")));
  const sql = `SELECT json_object('byPlayer', json_group_object(playerId, json(matchIds))) FROM (${MISSING_PICKS})`;
  replyJsonText(event, selectText(event.app, sql, { matchIds }));
}
