import { type Jornada, LIMITS, Refusal } from "@quiniela/domain";
import { lockingTime } from "../platform/clock";
import { jsonBoolean, selectJson, selectList, selectNumber } from "../platform/sql";

const JORNADAS = `
  SELECT json_object('id', id, 'seasonId', seasonId, 'name', name, 'names', json(names), 'type', type,
    'date', replace(date, ' ', 'T'), 'lock', lock, 'isClosed', ${jsonBoolean("isClosed")}, 'matches', json(matches),
    'revision', revision, 'sheetHash', sheetHash, 'reopened', json(reopened)) AS item
  FROM jornadas`;

export function findJornada(app: App, id: string): Jornada {
  const jornada = selectJson<Jornada>(app, `${JORNADAS} WHERE id = {:id}`, { id });
  if (!jornada) throw new Refusal("not_found");
  return jornada;
}

export function findJornadas(app: App, ids: readonly string[]): Jornada[] {
  if (ids.length === 0) return [];
  const sql = `${JORNADAS} WHERE id IN (SELECT value FROM json_each({:ids})) ORDER BY date, id`;
  return selectList(app, sql, { ids: JSON.stringify(ids) });
}

export function jornadasIn(app: App, seasonId: string): Jornada[] {
  return selectList(app, `${JORNADAS} WHERE seasonId = {:seasonId}`, { seasonId });
}

/** Those of the current season in which a player has a pick. */
export function jornadasPickedBy(app: App, playerId: string): Jornada[] {
  const sql = `${JORNADAS} WHERE seasonId IN (SELECT id FROM seasons WHERE NOT isFinished)
    AND EXISTS (SELECT 1 FROM predictions WHERE jornadaId = jornadas.id AND playerId = {:playerId})`;
  return selectList(app, sql, { playerId });
}

/** The jornadas with a match that is stored as open though its time has come. */
export function dueJornadas(app: App): Jornada[] {
  const now = new Date(lockingTime(app)).toISOString().replace("T", " ");
  return selectList(app, `${JORNADAS} WHERE nextLockAt > '' AND nextLockAt <= {:now}`, { now });
}

/** Whether any match of a season is being played. */
export function hasLiveScores(app: App, seasonId: string): boolean {
  const sql = `SELECT count(*) FROM jornadas, json_each(jornadas.matches)
    WHERE seasonId = {:seasonId} AND value -> 'live' IS NOT NULL AND value -> 'status' IS NULL`;
  return selectNumber(app, sql, { seasonId }) > 0;
}

/** The revision of each jornada of a season, by id, in date order. */
export function revisionsIn(app: App, seasonId: string): Record<string, number> {
  const sql =
    "SELECT json_group_object(id, revision ORDER BY date, id) FROM jornadas WHERE seasonId = {:seasonId}";
  return selectJson(app, sql, { seasonId }) ?? {};
}

export function assertRoomForJornada(tx: App, seasonId: string): void {
  const limit = LIMITS.jornadasPerSeason;
  if (Object.keys(revisionsIn(tx, seasonId)).length >= limit)
    throw new Refusal("too_many_jornadas", { limit });
}
