import type { Jornada, ScoreChanges, Scores } from "@quiniela/domain";
import { execute, selectJson } from "../platform/sql";

const UPSERT = `
  INSERT INTO predictions (id, playerId, jornadaId, matchId, score)
  SELECT {:playerId} || '_' || key, {:playerId}, {:jornadaId}, key, value
  FROM json_each({:changes}) WHERE type != 'null'
  ON CONFLICT (id) DO UPDATE SET score = excluded.score`;

const REMOVE = `
  DELETE FROM predictions
  WHERE id IN (SELECT {:playerId} || '_' || key FROM json_each({:changes}) WHERE type = 'null')`;

const PICKS = "SELECT json_group_object(matchId, json(score)) FROM predictions WHERE playerId = {:playerId}";

// An open jornada has no result at all, so it is among these.
const LACKING_A_RESULT = `
  SELECT id FROM jornadas WHERE seasonId = {:seasonId}
    AND EXISTS (SELECT 1 FROM json_each(matches) WHERE value -> 'result' IS NULL)`;

export function storePicks(tx: App, playerId: string, jornadaId: string, changes: ScoreChanges): void {
  const params = { playerId, jornadaId, changes: JSON.stringify(changes) };
  execute(tx, UPSERT, params);
  if (Object.values(changes).includes(null)) execute(tx, REMOVE, params);
}

export function picksOf(app: App, playerId: string, jornadaId: string): Scores {
  return selectJson(app, `${PICKS} AND jornadaId = {:jornadaId}`, { playerId, jornadaId }) ?? {};
}

/** A player's picks in every jornada of a season that still lacks a result. */
export function pendingPicksOf(app: App, playerId: string, seasonId: string): Scores {
  return selectJson(app, `${PICKS} AND jornadaId IN (${LACKING_A_RESULT})`, { playerId, seasonId }) ?? {};
}

/** Deletes the picks of any match that a jornada no longer has, and counts them. */
export function keepOnlyPicksOf(tx: App, { id, matches }: Pick<Jornada, "id" | "matches">): number {
  const sql = `
    DELETE FROM predictions WHERE jornadaId = {:id} AND matchId NOT IN (SELECT value FROM json_each({:kept}))`;
  return execute(tx, sql, { id, kept: JSON.stringify(matches.map((match) => match.id)) });
}
