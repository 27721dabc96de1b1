import { HOOKS } from "./hooks";
import { handlersOf } from "./platform/handlers";
import { ROUTES } from "./routes";

export { reportFailedBackup } from "./backups";
export { COMMANDS, runCommand } from "./commands";
export { syncFeedIfDue } from "./feed/sync-feed";
export { closeDueJornadas } from "./jornadas/close-due-jornadas";
export { sendResults } from "./push/send-results";
export { closeDueQuestions } from "./questions/close-due-questions";
export { sendReminders } from "./reminders/send-reminders";
export { retryProvider } from "./sso/configure-provider";
export { start } from "./start";
export { forgetLapsedDeletions } from "./stored/deletions";

export const handlers = handlersOf(ROUTES, HOOKS);
