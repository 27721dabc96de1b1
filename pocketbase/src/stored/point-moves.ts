import type { PointMove } from "@quiniela/api";
import type { PointMoves } from "@quiniela/domain";
import { execute, selectList, selectText } from "../platform/sql";

// What each player has yet to be told. A row lasts until they dismiss it, or it is old news.

const NEWS_FOR_MS = 30 * 24 * 3_600_000;
const oldest = () => Date.now() - NEWS_FOR_MS;

const STORE = `
  INSERT INTO point_moves (id, playerId, entryId, points, at)
  SELECT key || '_' || {:entryId}, key, {:entryId}, value, {:at} FROM json_each({:moves})
  WHERE key IN (SELECT id FROM users WHERE NOT isViewer)`;

const UNTOLD = `
  FROM point_moves JOIN log ON log.id = entryId
  WHERE playerId = {:playerId} AND point_moves.at > {:oldest} ORDER BY log.rowid DESC`;

const LIST = `
  SELECT json_object('points', points, 'entry', json_object('id', log.id, 'at', replace(log.at, ' ', 'T'),
    'actor', actor, 'action', action, 'details', json(details))) AS item ${UNTOLD}`;

const DISMISS = `
  DELETE FROM point_moves WHERE playerId = {:playerId}
    AND (SELECT rowid FROM log WHERE log.id = entryId) <= (SELECT rowid FROM log WHERE log.id = {:upTo})`;

export function storePointMoves(tx: App, entryId: string, moves: PointMoves): void {
  execute(tx, "DELETE FROM point_moves WHERE at <= {:oldest}", { oldest: oldest() });
  execute(tx, STORE, { entryId, at: Date.now(), moves: JSON.stringify(moves) });
}

export function listPointMoves(app: App, playerId: string): PointMove[] {
  return selectList(app, LIST, { playerId, oldest: oldest() });
}

export function lastPointMove(app: App, playerId: string): string | undefined {
  return selectText(app, `SELECT entryId ${UNTOLD} LIMIT 1`, { playerId, oldest: oldest() }) || undefined;
}

/** Forgets a player's moves as far as that of one log entry, and so none that they cannot have seen. */
export function dropPointMoves(tx: App, playerId: string, upTo: string): void {
  execute(tx, DISMISS, { playerId, upTo });
}
