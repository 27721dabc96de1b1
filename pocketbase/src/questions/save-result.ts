import { type Account, hasResults, LIMITS, parseChoices, type Question } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { watchAnswers } from "../point-moves/watch-points";
import { answersGiven } from "../stored/answers";
import { jornadasIn } from "../stored/jornadas";
import { saveQuestion } from "../stored/questions";
import { writeLog } from "../write-log";
import { announceQuestion } from "./announce-question";
import { findWritableQuestion } from "./write-question";

/** Sets, corrects or clears a question's right choices. The first closes it. */
export function saveResult(event: RequestEvent, admin: Account): void {
  const { choices } = readBody(event);
  const question = inTransaction(event.app, (tx) => {
    const before = findWritableQuestion(tx, event.request.pathValue("id"));
    const result = parseChoices(choices, { options: candidatesOf(tx, before), count: LIMITS.options });
    if (JSON.stringify(result) === JSON.stringify(before.result)) return before;

    const decided = result.length > 0 ? (before.decided ?? decidedNow(tx, before)) : null;
    const after = saveQuestion(tx, { ...before, result, decided });
    announceQuestion(tx, after, before);
    const details = { question: after.text, from: before.result, to: result };
    const tellMoves = watchAnswers(tx, before, after);
    tellMoves(writeLog(tx, admin, { action: "question_result_changed", details }));
    return after;
  });
  replyJson(event, question);
}

/** An option that was reworded lives on in answers. They count only once closed, or a refusal would tell of them. */
function candidatesOf(tx: App, { id, options, result, isClosed }: Question): readonly string[] {
  if (options.length === 0 || !isClosed) return options;
  return [...options, ...result, ...answersGiven(tx, id).flatMap(({ choices }) => choices)];
}

function decidedNow(tx: App, { seasonId }: Question): Question["decided"] {
  return { at: new Date().toISOString(), after: jornadasIn(tx, seasonId).filter(hasResults).length };
}
