import { type Account, parseChoices, Refusal, takesAnswers } from "@quiniela/domain";
import { tellOwnDevices } from "../members/own-devices";
import { arrivalOf } from "../platform/clock";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { parseTiming } from "../predictions/parse-timing";
import { findAccount } from "../stored/accounts";
import { answersOf, storeAnswer } from "../stored/answers";
import { orderChoices } from "../stored/choices";
import { findQuestion } from "../stored/questions";

/** The closing is read inside the transaction, so an answer is either refused or among those revealed. */
export function saveAnswer(event: RequestEvent, { id: playerId }: Account): void {
  const { app } = event;
  const questionId = event.request.pathValue("id");
  const arrival = arrivalOf(event);
  const body = readBody(event);
  const timing = parseTiming(body.timing);

  const { choices, order } = inTransaction(app, (tx) => {
    if (findAccount(tx, playerId).isViewer) throw new Refusal("viewer_cannot_predict");
    const question = findQuestion(tx, questionId);
    if (!takesAnswers(question, arrival)) throw new Refusal("question_closed");
    const wanted = parseChoices(body.choices, question);

    const order = orderChoices(tx, { playerId, questionId, subjects: ["answer"], timing, arrival });
    if (order.overruled.length === 0) storeAnswer(tx, playerId, questionId, wanted);
    return { order, choices: answersOf(tx, playerId, question.seasonId)[questionId] ?? [] };
  });

  tellOwnDevices(app, playerId, { scores: {}, answers: { [questionId]: choices }, savedAt: order.savedAt });
  replyJson(event, { choices, ...(timing && order) });
}
