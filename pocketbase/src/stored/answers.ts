import type { Answers } from "@quiniela/domain";
import { execute, selectJson } from "../platform/sql";

const STORE = `
  INSERT INTO answers (questionId, playerId, choices) VALUES ({:questionId}, {:playerId}, {:choices})
  ON CONFLICT (questionId, playerId) DO UPDATE SET choices = excluded.choices`;
const REMOVE = "DELETE FROM answers WHERE questionId = {:questionId} AND playerId = {:playerId}";

const OWN = `
  SELECT json_group_object(questionId, json(choices)) FROM answers
  WHERE playerId = {:playerId} AND questionId IN (SELECT id FROM questions WHERE seasonId = {:seasonId})`;

const GIVEN = `
  SELECT json_group_array(json_object('choices', json(choices), 'playerIds', json(playerIds))) FROM (
    SELECT choices, json_group_array(playerId) AS playerIds FROM answers
    WHERE questionId = {:questionId} GROUP BY choices)`;

const OF_LEAVERS = `
  DELETE FROM answers WHERE playerId NOT IN (SELECT id FROM users) AND questionId IN (
    SELECT questions.id FROM questions JOIN seasons ON seasons.id = seasonId WHERE NOT isFinished)`;

/** No choices remove the answer. */
export function storeAnswer(tx: App, playerId: string, questionId: string, choices: readonly string[]): void {
  execute(tx, choices.length > 0 ? STORE : REMOVE, {
    playerId,
    questionId,
    choices: JSON.stringify(choices),
  });
}

/** A player's answers in a season, by question id. */
export function answersOf(app: App, playerId: string, seasonId: string): Answers {
  return selectJson(app, OWN, { playerId, seasonId }) ?? {};
}

/** Each answer that a question has had, with all who gave it. */
export function answersGiven(app: App, questionId: string): { choices: string[]; playerIds: string[] }[] {
  return selectJson(app, GIVEN, { questionId }) ?? [];
}

/** PocketBase's own cascade would load each row first. */
export function dropAnswers(tx: App, questionId: string): void {
  for (const table of ["answers", "choices"]) {
    execute(tx, `DELETE FROM ${table} WHERE questionId = {:questionId}`, { questionId });
  }
}

/** Takes out of the current season the answers of those who are no longer members. */
export function dropLeaversAnswers(tx: App): void {
  execute(tx, OF_LEAVERS);
}
