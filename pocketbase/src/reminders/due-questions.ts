import type { LockMode } from "@quiniela/domain";
import { execute, selectList } from "../platform/sql";
import { UNANSWERED } from "../questions/missing-answers";
import { NOTICE, WANTS_MAIL, WITHIN_A_DAY } from "./who-to-remind";

/** A question that a player is about to miss. */
export interface DueQuestion {
  readonly id: string;
  readonly text: string;
  /** In milliseconds. */
  readonly closesAt: number;
}

/** Those that close within a day, for each player who wants mail and has not been reminded of them. */
const DUE = `
  FROM (SELECT *, unixepoch(date) * 1000 AS closesAt FROM (${UNANSWERED})) AS due JOIN users ON users.id = playerId
  WHERE closesAt BETWEEN {:now} AND {:now} + ${NOTICE} AND ${WANTS_MAIL}
    AND NOT EXISTS (SELECT 1 FROM sent_reminders WHERE memberId = playerId AND questionId = due.questionId)`;

const OWN = `
  SELECT json_object('id', questionId, 'text', text, 'closesAt', closesAt) AS item
  ${DUE} AND playerId = {:playerId} ORDER BY closesAt, place`;

const SENT = "INSERT INTO sent_reminders (questionId, memberId, sentAt) VALUES ({:id}, {:playerId}, {:now})";

/** Where matches lock one by one, a player who has had that day's mail is left out. */
export function playersWithDueQuestions(app: App, lock: LockMode, now: number): string[] {
  const isRested = `AND playerId NOT IN (SELECT memberId FROM sent_reminders WHERE ${WITHIN_A_DAY})`;
  const sql = `SELECT DISTINCT json_quote(playerId) AS item ${DUE} ${lock === "match" ? isRested : ""}`;
  return selectList(app, sql, { now });
}

/** A player's due questions, the soonest first, which are recorded as reminded of. */
export function claimDueQuestions(tx: App, playerId: string, now: number): DueQuestion[] {
  const due = selectList<DueQuestion>(tx, OWN, { playerId, now });
  for (const { id } of due) execute(tx, SENT, { id, playerId, now });
  return due;
}
