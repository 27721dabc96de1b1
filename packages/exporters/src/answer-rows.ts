import type { Answers, Member, Question } from "@quiniela/domain";
import type { Titles } from "@quiniela/importers/own-format";
import { answerScorer } from "@quiniela/scoring-engine";
import { playersByName, type Rows } from "./season-rows";

const BETWEEN_CHOICES = "; ";

/** One row for each answer, with its points once its question has a result. */
export function answerRows(
  questions: readonly (Question & { readonly byPlayer: Answers })[],
  members: readonly Member[],
  titles: Titles,
): Rows {
  const players = playersByName(members);
  const rows = questions.flatMap((question) => {
    const { text, result, byPlayer } = question;
    const scoreAnswer = answerScorer(question, result);
    return players.flatMap(({ id, firstName, lastName }) => {
      const choices = byPlayer[id];
      if (!choices) return [];
      const verdict = result.length > 0 ? [result.join(BETWEEN_CHOICES), scoreAnswer(choices)] : [null, null];
      return [[firstName, lastName, text, choices.join(BETWEEN_CHOICES), ...verdict]];
    });
  });
  const { firstName, lastName, question, answer, result, score } = titles;
  return [[firstName, lastName, question, answer, result, score], ...rows];
}
