import type { AnswersReply, MissingAnswers, Question, QuestionDraft } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const RECORDS = "/api/collections/questions/records";
const ROUTES = "/api/quiniela/questions";

export function createQuestion(host: Host, seasonId: string, draft: QuestionDraft): Promise<void> {
  return write(host, RECORDS, { method: "POST", body: { ...draft, seasonId } });
}

export function editQuestion(
  host: Host,
  id: string,
  changes: Partial<QuestionDraft>,
): Promise<Pick<Question, "isClosed">> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: changes });
}

export function closeQuestion(host: Host, id: string): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: { isClosed: true } });
}

export function deleteQuestion(host: Host, id: string): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "DELETE" });
}

export function saveQuestionResult(host: Host, id: string, choices: readonly string[]): Promise<void> {
  return write(host, `${ROUTES}/${id}/result`, { method: "PATCH", body: { choices } });
}

export function fetchAnswers(host: Host, id: string): Promise<AnswersReply> {
  return host.server.call(`${ROUTES}/${id}/answers`);
}

export function fetchMissingAnswers(host: Host): Promise<MissingAnswers> {
  return host.server.call(`${ROUTES}/missing`);
}
