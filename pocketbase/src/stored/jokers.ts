import { execute, selectJson, selectNumber, selectText } from "../platform/sql";

// A joker is a mark on a pick, so it goes wherever the pick goes.

const OWN = "playerId = {:playerId} AND jornadaId = {:jornadaId}";
const AMONG = "isJoker AND jornadaId IN (SELECT value FROM json_each({:ids}))";

/** The match that has a player's joker. */
export function jokerOf(app: App, playerId: string, jornadaId: string): string | null {
  return (
    selectText(app, `SELECT matchId FROM predictions WHERE ${OWN} AND isJoker`, { playerId, jornadaId }) ||
    null
  );
}

/** A player's jokers in a season: the match of each, by jornada id. */
export function jokersOf(app: App, playerId: string, seasonId: string): Record<string, string> {
  const sql = `
    SELECT json_group_object(jornadaId, matchId) FROM predictions
    WHERE playerId = {:playerId} AND isJoker AND jornadaId IN (SELECT id FROM jornadas WHERE seasonId = {:seasonId})`;
  return selectJson(app, sql, { playerId, seasonId }) ?? {};
}

/** Moves a player's joker. It is on no match afterwards if they have no pick of that one. */
export function storeJoker(tx: App, playerId: string, jornadaId: string, matchId: string | null): void {
  const sql = `UPDATE predictions SET isJoker = (matchId = {:matchId}) WHERE ${OWN} AND (isJoker OR matchId = {:matchId})`;
  execute(tx, sql, { playerId, jornadaId, matchId: matchId ?? "" });
}

/** Whether anyone has a joker on a locked match of these jornadas. */
export function hasSpentJokers(app: App, jornadaIds: readonly string[]): boolean {
  const sql = `
    SELECT EXISTS (SELECT 1 FROM predictions JOIN jornadas ON jornadas.id = jornadaId
      WHERE ${AMONG} AND instr(lockedIds, matchId))`;
  return selectNumber(app, sql, { ids: JSON.stringify(jornadaIds) }) > 0;
}

export function dropJokers(tx: App, jornadaIds: readonly string[]): void {
  execute(tx, `UPDATE predictions SET isJoker = FALSE WHERE ${AMONG}`, { ids: JSON.stringify(jornadaIds) });
}
