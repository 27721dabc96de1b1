import type { Way } from "@quiniela/api";
import type { LockMode } from "@quiniela/domain";
import { execute, selectList } from "../platform/sql";
import { UNANSWERED } from "../questions/missing-answers";
import { NOTICE, remindedBy, WITHIN_A_DAY } from "./who-to-remind";

/** A question that a player is about to miss. */
export interface DueQuestion {
  readonly id: string;
  readonly text: string;
  /** In milliseconds. */
  readonly closesAt: number;
}

/** Those that close within a day, for each player who has not been reminded of them in that way, and wants to be. */
const dueBy = (way: Way) => `
  FROM (SELECT *, unixepoch(date) * 1000 AS closesAt FROM (${UNANSWERED})) AS due
  WHERE closesAt BETWEEN {:now} AND {:now} + ${NOTICE} AND playerId IN (${remindedBy(way)})
    AND NOT EXISTS (
      SELECT 1 FROM sent_reminders WHERE memberId = playerId AND kind = {:way} AND questionId = due.questionId)`;

const SENT = `
  INSERT INTO sent_reminders (questionId, memberId, kind, sentAt) VALUES ({:id}, {:playerId}, {:way}, {:now})`;

/** Where matches lock one by one, a player who has had that day's reminder is left out. */
export function playersWithDueQuestions(app: App, way: Way, lock: LockMode, now: number): string[] {
  const isRested = `AND playerId NOT IN (SELECT memberId FROM sent_reminders WHERE kind = {:way} AND ${WITHIN_A_DAY})`;
  const sql = `SELECT DISTINCT json_quote(playerId) AS item ${dueBy(way)} ${lock === "match" ? isRested : ""}`;
  return selectList(app, `${sql} ORDER BY random()`, { way, now });
}

/** A player's due questions, the soonest first, which are recorded as reminded of. */
export function claimDueQuestions(tx: App, way: Way, playerId: string, now: number): DueQuestion[] {
  const sql = `
    SELECT json_object('id', questionId, 'text', text, 'closesAt', closesAt) AS item
    ${dueBy(way)} AND playerId = {:playerId} ORDER BY closesAt, place`;
  const due = selectList<DueQuestion>(tx, sql, { way, playerId, now });
  for (const { id } of due) execute(tx, SENT, { id, way, playerId, now });
  return due;
}
