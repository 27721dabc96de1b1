import type { Adjustment, Question } from "@quiniela/domain";
import { answerScorer } from "@quiniela/scoring-engine";
import { answersGiven } from "../stored/answers";
import { questionsIn } from "../stored/questions";

/** What each question with a result pays. As an adjustment it counts in every table, an older remote's too. */
export function questionPoints(app: App, seasonId: string): Adjustment[] {
  return questionsIn(app, seasonId).flatMap((question): Adjustment[] => {
    const { id, text: reason, decided, result, count, options } = question;
    if (!decided) return [];
    const isPartial = result.length < Math.min(count, options.length || count) || undefined;
    return [{ id, reason, points: pointsOf(app, question), ...decided, isQuestion: true, isPartial }];
  });
}

function pointsOf(app: App, question: Question): Adjustment["points"] {
  const scoreAnswer = answerScorer(question, question.result);
  const byPlayer: Record<string, number> = {};
  for (const { choices, playerIds } of answersGiven(app, question.id)) {
    const points = scoreAnswer(choices);
    if (points > 0) for (const id of playerIds) byPlayer[id] = points;
  }
  return byPlayer;
}
