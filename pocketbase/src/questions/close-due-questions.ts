import { noteClosing } from "../jornadas/close-due-jornadas";
import { inTransaction } from "../platform/transaction";
import { dueQuestions, saveQuestion } from "../stored/questions";
import { announceQuestion } from "./announce-question";

/** Stores the closing of every question whose time has come. It costs one query when there is none. */
export function closeDueQuestions(app: App): void {
  if (dueQuestions(app).length === 0) return;
  inTransaction(app, (tx) => {
    const [closed] = dueQuestions(tx).map((question) => saveQuestion(tx, question));
    if (closed) announceQuestion(tx, closed);
    noteClosing(app);
  });
}

/** Goes before `readAfterClosing`, which then runs the list or the view again. */
export function closeQuestionsFirst(event: HookEvent): void {
  closeDueQuestions(event.app);
  event.next();
}
