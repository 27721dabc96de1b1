import { type Account, hasScore, isOpenToPicks, type Jornada, lockedAt } from "@quiniela/domain";
import { lockingTime } from "../platform/clock";
import { replyJsonText } from "../platform/reply";
import { selectText } from "../platform/sql";
import { findJornada } from "../stored/jornadas";
import { picksEnteredBy } from "../stored/predictions";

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
export function getMissingPicks(event: RequestEvent, admin: Account): void {
  const { app, request } = event;
  const jornada = lockedAt(findJornada(app, request.pathValue("id")), lockingTime(app));
  const matches = jornada.matches.filter((match) => isOpenToPicks(jornada, match));
  const entered = JSON.stringify(picksEnteredBy(app, admin.id, { id: jornada.id, matches }));
  const sql = `
    SELECT json_object('byPlayer', json_group_object(playerId, json(matchIds)), 'entered', json({:entered}))
    FROM (${MISSING_PICKS})`;
  replyJsonText(event, selectText(app, sql, { matchIds: worthPicking(jornada), entered }));
}
