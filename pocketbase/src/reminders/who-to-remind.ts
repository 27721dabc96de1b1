import type { Way } from "@quiniela/api";
import { hasMail } from "../mail/send-mail";
import { subscribersTo } from "../stored/push-subscriptions";

export const HOUR = 3_600_000;

/** How long before a lock, or a question's closing, its reminder may go. */
export const NOTICE = 24 * HOUR;

/** SQL for a row of `sent_reminders` that is less than a day old. */
export const WITHIN_A_DAY = `sentAt > {:now} - ${NOTICE}`;

const WANTS_MAIL = `
  SELECT id FROM users WHERE email != '' AND id NOT IN (SELECT memberId FROM reminder_settings WHERE isMailStopped)`;

/** SQL that selects each member who is reminded in one way. */
export function remindedBy(way: Way): string {
  if (way === "push") return subscribersTo("wantsMissing");
  return hasMail() ? WANTS_MAIL : "SELECT NULL WHERE FALSE";
}
