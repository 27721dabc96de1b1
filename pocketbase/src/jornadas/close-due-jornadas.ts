import { inTransaction } from "../platform/transaction";
import { dueJornadas } from "../stored/jornadas";
import { saveJornada } from "./save-jornada";

const LAST_CLOSING = "quiniela.lastClosing";

/** Stores every lock whose time has come. It costs one query when there is none. */
export function closeDueJornadas(app: App): void {
  if (dueJornadas(app).length === 0) return;
  inTransaction(app, (tx) => {
    for (const jornada of dueJornadas(tx)) saveJornada(tx, jornada);
    noteClosing(app);
  });
}

export function noteClosing(app: App): void {
  app.store().set(LAST_CLOSING, Date.now());
}

/** When time last locked a match or closed a question, in milliseconds. */
export function lastClosing(app: App): number {
  return Number(app.store().get(LAST_CLOSING));
}
