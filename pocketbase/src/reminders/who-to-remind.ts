export const HOUR = 3_600_000;

/** How long before a lock, or a question's closing, its reminder may go. */
export const NOTICE = 24 * HOUR;

/** SQL for a row that has a `playerId` and that member's `email`. */
export const WANTS_MAIL = `
  email != '' AND NOT EXISTS (SELECT 1 FROM reminder_settings WHERE memberId = playerId AND isMailStopped)`;

/** SQL for a row of `sent_reminders` that is less than a day old. */
export const WITHIN_A_DAY = `sentAt > {:now} - ${NOTICE}`;
