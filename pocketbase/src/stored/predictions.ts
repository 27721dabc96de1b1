import type { Jornada, PickChanges, Picks } from "@quiniela/domain";
import type { PickSource } from "@quiniela/scoring-engine";
import { execute, selectJson, selectList, selectText } from "../platform/sql";

const UPSERT = `
  INSERT INTO predictions (id, playerId, jornadaId, matchId, score, source)
  SELECT {:playerId} || '_' || key, {:playerId}, {:jornadaId}, key, value, {:source}
  FROM json_each({:changes}) WHERE type != 'null'
  ON CONFLICT (id) DO UPDATE SET score = excluded.score, source = excluded.source`;

const REMOVE = `
  DELETE FROM predictions
  WHERE id IN (SELECT {:playerId} || '_' || key FROM json_each({:changes}) WHERE type = 'null')`;

const TURN = `
  UPDATE predictions SET score = iif(score ->> 'outcome' IS NULL,
    json_object('teamA', score ->> 'teamB', 'teamB', score ->> 'teamA'),
    json_object('outcome', CASE score ->> 'outcome' WHEN '1' THEN '2' WHEN '2' THEN '1' ELSE 'X' END))
  WHERE jornadaId = {:jornadaId} AND matchId IN (SELECT value FROM json_each({:matchIds}))`;

const PICKS = "SELECT json_group_object(matchId, json(score)) FROM predictions WHERE playerId = {:playerId}";

// An open match has no result, so its jornada is among these.
const LACKING_A_RESULT = `
  SELECT id FROM jornadas WHERE seasonId = {:seasonId}
    AND EXISTS (SELECT 1 FROM json_each(matches) WHERE value -> 'result' IS NULL)`;

/** With no `source` they are the player's own, which clears any mark on the picks that they replace. */
export function storePicks(
  tx: App,
  playerId: string,
  jornadaId: string,
  changes: PickChanges,
  source?: PickSource,
): void {
  const params = { playerId, jornadaId, changes: JSON.stringify(changes), source: source ?? "" };
  execute(tx, UPSERT, params);
  if (Object.values(changes).includes(null)) execute(tx, REMOVE, params);
}

/** Stores what an admin enters for a player, as that admin's to correct. */
export function storeEnteredPicks(
  tx: App,
  adminId: string,
  playerId: string,
  jornadaId: string,
  changes: PickChanges,
): void {
  storePicks(tx, playerId, jornadaId, changes, "organiser");
  const sql = `
    UPDATE predictions SET enteredBy = {:adminId}
    WHERE id IN (SELECT {:playerId} || '_' || value FROM json_each({:matchIds}))`;
  execute(tx, sql, { adminId, playerId, matchIds: JSON.stringify(Object.keys(changes)) });
}

/** By player id: those of these matches whose pick is still the one that an admin entered. */
export function picksEnteredBy(
  app: App,
  adminId: string,
  { id, matches }: Pick<Jornada, "id" | "matches">,
): Record<string, string[]> {
  const sql = `
    SELECT json_group_object(playerId, json(matchIds)) FROM (
      SELECT playerId, json_group_array(matchId) AS matchIds FROM predictions
      WHERE jornadaId = {:id} AND source = 'organiser' AND enteredBy = {:adminId} AND playerId != {:adminId}
        AND matchId IN (SELECT value FROM json_each({:matchIds}))
      GROUP BY playerId)`;
  return (
    selectJson(app, sql, { id, adminId, matchIds: JSON.stringify(matches.map((match) => match.id)) }) ?? {}
  );
}

/** The domain's `turned`, for every pick of some matches. */
export function turnPicks(tx: App, jornadaId: string, matchIds: readonly string[]): void {
  execute(tx, TURN, { jornadaId, matchIds: JSON.stringify(matchIds) });
}

export function picksOf(app: App, playerId: string, jornadaId: string): Picks {
  return selectJson(app, `${PICKS} AND jornadaId = {:jornadaId}`, { playerId, jornadaId }) ?? {};
}

/** The JSON of `rest`, with a player's picks in a jornada as its `scores`. They never cross into this runtime. */
export function withPicksOf(app: App, playerId: string, jornadaId: string, rest: object): string {
  const sql = `SELECT json_set({:rest}, '$.scores', json((${PICKS} AND jornadaId = {:jornadaId})))`;
  return selectText(app, sql, { playerId, jornadaId, rest: JSON.stringify(rest) });
}

/** A player's picks in every jornada of a season that still lacks a result. */
export function pendingPicksOf(app: App, playerId: string, seasonId: string): Picks {
  return selectJson(app, `${PICKS} AND jornadaId IN (${LACKING_A_RESULT})`, { playerId, seasonId }) ?? {};
}

/** The source of each pick that was entered for a player in a jornada that is still open. */
export function openMarksOf(app: App, playerId: string): Record<string, PickSource> {
  const sql = `
    SELECT json_group_object(matchId, source) FROM predictions
    WHERE playerId = {:playerId} AND source != '' AND jornadaId IN (SELECT id FROM jornadas WHERE isClosed = FALSE)`;
  return selectJson(app, sql, { playerId }) ?? {};
}

/** The ids of a season's jornadas that have a pick. */
export function pickedJornadasIn(app: App, seasonId: string): string[] {
  const sql = `
    SELECT json_quote(id) AS item FROM jornadas
    WHERE seasonId = {:seasonId} AND EXISTS (SELECT 1 FROM predictions WHERE jornadaId = jornadas.id)`;
  return selectList(app, sql, { seasonId });
}

/** Deletes the picks of any match that a jornada no longer has, and counts them. */
export function keepOnlyPicksOf(tx: App, { id, matches }: Pick<Jornada, "id" | "matches">): number {
  const sql = `
    DELETE FROM predictions WHERE jornadaId = {:id} AND matchId NOT IN (SELECT value FROM json_each({:kept}))`;
  return execute(tx, sql, { id, kept: JSON.stringify(matches.map((match) => match.id)) });
}
