import { HOOKS } from "./hooks";
import { answerErrors } from "./platform/answer-errors";
import { assertBodyFits } from "./platform/read-body";
import { ROUTES } from "./routes";

export { COMMANDS, runCommand } from "./commands";
export { syncFeedIfDue } from "./feed/sync-feed";
export { closeDueJornadas } from "./jornadas/close-due-jornadas";
export { sendReminders } from "./reminders/send-reminders";
export { start } from "./start";
export { HOOKS, ROUTES };

export function runRoute(index: number, event: RequestEvent): void {
  answerErrors(() => {
    assertBodyFits(event);
    ROUTES[index]?.handle(event);
  });
}

export function runHook(index: number, event: never): void {
  answerErrors(() => HOOKS[index]?.handle(event));
}
