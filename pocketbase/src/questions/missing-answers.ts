import { replyJsonText } from "../platform/reply";
import { selectText } from "../platform/sql";
import { closeDueQuestions } from "./close-due-questions";

/** A row for each open question that a player has not answered. */
export const UNANSWERED = `
  SELECT users.id AS playerId, questions.id AS questionId, text, date, questions.rowid AS place
  FROM users, questions
  WHERE isClosed = FALSE AND NOT isViewer
    AND NOT EXISTS (SELECT 1 FROM answers WHERE questionId = questions.id AND playerId = users.id)`;

const BY_PLAYER = `
  SELECT json_object('byPlayer', json_group_object(playerId, json(ids))) FROM (
    SELECT playerId, json_group_array(questionId ORDER BY date, place) AS ids
    FROM (${UNANSWERED}) GROUP BY playerId)`;

/** Replies with the `MissingAnswers`. */
export function getMissingAnswers(event: RequestEvent): void {
  closeDueQuestions(event.app);
  replyJsonText(event, selectText(event.app, BY_PLAYER));
}
