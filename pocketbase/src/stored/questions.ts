import { type Question, Refusal } from "@quiniela/domain";
import { lockingTime } from "../platform/clock";
import { assign } from "../platform/records";
import { jsonBoolean, selectJson, selectList, selectNumber } from "../platform/sql";

const QUESTIONS = `
  SELECT json_object('id', id, 'seasonId', seasonId, 'text', text, 'options', json(options), 'count', count,
    'points', points, 'date', replace(date, ' ', 'T'), 'result', json(result), 'decided', json(decided),
    'isClosed', ${jsonBoolean("isClosed")}, 'reopened', json(reopened), 'revision', revision) AS item
  FROM questions`;

export function findQuestion(app: App, id: string): Question {
  const question = selectJson<Question>(app, `${QUESTIONS} WHERE id = {:id}`, { id });
  if (!question) throw new Refusal("not_found");
  return question;
}

/** The soonest to close first, and then as they were written. */
export function questionsIn(app: App, seasonId: string): Question[] {
  return selectList(app, `${QUESTIONS} WHERE seasonId = {:seasonId} ORDER BY date, rowid`, { seasonId });
}

/** Those that are stored as open though their time has come. */
export function dueQuestions(app: App): Question[] {
  const now = new Date(lockingTime(app)).toISOString().replace("T", " ");
  return selectList(app, `${QUESTIONS} WHERE isClosed = FALSE AND date <= {:now}`, { now });
}

export function countQuestions(app: App, seasonId: string): number {
  return selectNumber(app, "SELECT count(*) FROM questions WHERE seasonId = {:seasonId}", { seasonId });
}

/** Puts a question in its record, closed if it is due or has a result. Every write goes through here. */
export function settleQuestion(tx: App, record: StoredRecord, question: Question): Question {
  const { result, date, revision } = question;
  const isClosed = question.isClosed || result.length > 0 || Date.parse(date) <= lockingTime(tx);
  const settled = { ...question, isClosed, revision: revision + 1 };
  assign(record, settled);
  return settled;
}

export function saveQuestion(tx: App, question: Question): Question {
  const record = tx.findRecordById("questions", question.id);
  const settled = settleQuestion(tx, record, question);
  tx.save(record);
  return settled;
}
