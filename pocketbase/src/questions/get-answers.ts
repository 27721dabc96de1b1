import type { Account } from "@quiniela/domain";
import { replyJsonText } from "../platform/reply";
import { selectText } from "../platform/sql";
import { findQuestion } from "../stored/questions";
import { closeDueQuestions } from "./close-due-questions";

const VISIBLE = `
  SELECT json_object('byPlayer', json_group_object(playerId, json(choices)))
  FROM answers JOIN questions ON questions.id = questionId
  WHERE questionId = {:id} AND (isClosed OR playerId = {:callerId})`;

/** Replies with a question's `AnswersReply`. An admin sees no more than anyone. */
export function getAnswers(event: RequestEvent, caller: Account): void {
  const { app } = event;
  closeDueQuestions(app);
  const { id } = findQuestion(app, event.request.pathValue("id"));
  replyJsonText(event, selectText(app, VISIBLE, { id, callerId: caller.id }));
}
