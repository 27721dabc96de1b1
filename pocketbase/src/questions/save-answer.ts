import { parseChoices, Refusal, takesAnswers } from "@quiniela/domain";
import type { Saver } from "../platform/saver";
import { parseTiming } from "../predictions/parse-timing";
import { answersOf, storeAnswer } from "../stored/answers";
import { orderChoices } from "../stored/choices";
import { findQuestion } from "../stored/questions";

export function answerSaver(tx: App): Saver {
  return ({ id: questionId, playerId, arrival, body }) => {
    const timing = parseTiming(body.timing);
    const question = findQuestion(tx, questionId);
    if (!takesAnswers(question, arrival)) throw new Refusal("question_closed");
    const wanted = parseChoices(body.choices, question);

    const order = orderChoices(tx, { playerId, questionId, subjects: ["answer"], timing, arrival });
    if (order.overruled.length === 0) storeAnswer(tx, playerId, questionId, wanted);
    const choices = answersOf(tx, playerId, question.seasonId)[questionId] ?? [];
    return {
      reply: JSON.stringify({ choices, ...(timing && order) }),
      news: { scores: {}, answers: { [questionId]: choices }, savedAt: order.savedAt },
    };
  };
}
