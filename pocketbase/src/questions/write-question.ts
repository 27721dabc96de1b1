import { LIMITS, parseQuestion, QUESTION_FIELDS, type Question, Refusal } from "@quiniela/domain";
import { callerOf } from "../access";
import { lockingTime } from "../platform/clock";
import { readFields } from "../platform/read-body";
import { changedFields, newRecordId } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { watchAnswers } from "../point-moves/watch-points";
import { dropAnswers } from "../stored/answers";
import { countQuestions, findQuestion, settleQuestion } from "../stored/questions";
import { findWritableSeason } from "../stored/seasons";
import { editOf, writeLog } from "../write-log";
import { announceQuestion } from "./announce-question";

const FRESH = { result: [], decided: null, isClosed: false, reopened: null, revision: 0 };

export function createQuestion(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { id: seasonId } = findWritableSeason(tx, event.record.getString("seasonId"));
    const draft = parseQuestion(readFields(event));
    if (countQuestions(tx, seasonId) >= LIMITS.questionsPerSeason) {
      throw new Refusal("too_many_questions", { limit: LIMITS.questionsPerSeason });
    }
    const question = settleQuestion(tx, event.record, { ...draft, ...FRESH, id: newRecordId(), seasonId });
    proceed();
    announceQuestion(tx, question);
    writeLog(tx, callerOf(event), { action: "question_created", details: { question: question.text } });
  });
}

/** Edits or closes. It never touches an answer, since who then lacked one would tell what they had chosen. */
export function updateQuestion(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const before = findWritableQuestion(tx, event.record.id);
    const sent = readFields(event);
    const { seasonId = before.seasonId, isClosed = false } = sent;
    if (seasonId !== before.seasonId) throw new Refusal("invalid_body", { field: "seasonId" });
    if (typeof isClosed !== "boolean") throw new Refusal("invalid_body", { field: "isClosed" });

    const wasClosed = before.isClosed || Date.parse(before.date) <= lockingTime(tx);
    const edited = { ...before, ...parseQuestion({ ...before, ...sent }), isClosed: wasClosed || isClosed };
    event.record = tx.findRecordById("questions", before.id);
    const after = settleQuestion(tx, event.record, edited);
    proceed();
    announceQuestion(tx, after);

    const actor = callerOf(event);
    const { text: question, points } = after;
    const fields = changedFields(before, after, QUESTION_FIELDS);
    if (fields.length > 0) {
      const details = { question, fields, points, ...editOf(before, after, fields) };
      const tellMoves = watchAnswers(tx, before, after);
      tellMoves(writeLog(tx, actor, { action: "question_edited", details }));
    }
    if (after.isClosed && !wasClosed)
      writeLog(tx, actor, { action: "question_closed", details: { question } });
  });
}

export function deleteQuestion(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const question = findWritableQuestion(tx, event.record.id);
    const tellMoves = watchAnswers(tx, question, { ...question, result: [] });
    dropAnswers(tx, question.id);
    proceed();
    announceQuestion(tx, question);
    tellMoves(
      writeLog(tx, callerOf(event), { action: "question_deleted", details: { question: question.text } }),
    );
  });
}

export function findWritableQuestion(tx: App, id: string): Question {
  const question = findQuestion(tx, id);
  findWritableSeason(tx, question.seasonId);
  return question;
}
