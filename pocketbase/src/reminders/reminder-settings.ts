import type { ReminderSettings } from "@quiniela/api";
import { type Account, Refusal } from "@quiniela/domain";
import { LINK_PATHS } from "@quiniela/site";
import { hasMail } from "../mail/send-mail";
import { linkTo, newToken } from "../platform/links";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { execute, selectJson, selectText } from "../platform/sql";
import { inTransaction } from "../platform/transaction";

export const CALENDAR_ROUTE = "/api/quiniela/calendar";
export const STOP_MAIL_ROUTE = "/api/quiniela/stop-mail";

const SETTINGS = `
  SELECT json_object('calendarToken', calendarToken, 'isMailStopped', isMailStopped)
  FROM reminder_settings WHERE memberId = {:id}`;

export function getReminderSettings(event: RequestEvent, { id }: Account): void {
  const { app } = event;
  const stored = selectJson<{ calendarToken: string; isMailStopped: number }>(app, SETTINGS, { id });
  replyJson(event, {
    calendarUrl: stored?.calendarToken ? linkTo(app, `${CALENDAR_ROUTE}/${stored.calendarToken}.ics`) : null,
    hasMail: hasMail(),
    wantsMail: !stored?.isMailStopped,
  } satisfies ReminderSettings);
}

export function changeReminderSettings(event: RequestEvent, member: Account): void {
  const { wantsMail } = readBody(event);
  if (typeof wantsMail !== "boolean") throw new Refusal("invalid_body", { field: "wantsMail" });
  store(event.app, member.id, "isMailStopped", Number(!wantsMail));
  getReminderSettings(event, member);
}

/** Makes the caller's calendar link, which ends the one before. */
export function renewCalendarLink(event: RequestEvent, member: Account): void {
  store(event.app, member.id, "calendarToken", newToken());
  getReminderSettings(event, member);
}

/** Needs no sign-in, so that a mail program's own button works (RFC 8058). */
export function stopMail(event: RequestEvent): void {
  const sql = "UPDATE reminder_settings SET isMailStopped = TRUE WHERE stopToken = {:token}";
  const stopped = inTransaction(event.app, (tx) =>
    execute(tx, sql, { token: event.request.pathValue("token") }),
  );
  if (stopped === 0) throw new Refusal("not_found");
  event.noContent(204);
}

/** Mail scanners open every link, so opening this one only leads to the page that asks. */
export function askToStopMail(event: RequestEvent): void {
  event.redirect(303, `${LINK_PATHS.stopMail}#${encodeURIComponent(event.request.pathValue("token"))}`);
}

/** The secret of a member's links to stop mail. It never changes, so that an old mail's link still works. */
export function stopTokenOf(tx: App, id: string): string {
  ensureSettings(tx, id);
  return selectText(tx, "SELECT stopToken FROM reminder_settings WHERE memberId = {:id}", { id });
}

/** Keeps the address that the mail server has said does not exist, or none once a mail has gone through. */
export function noteMailbox(app: App, id: string, goneEmail: string): void {
  const sql =
    "UPDATE reminder_settings SET goneEmail = {:goneEmail} WHERE memberId = {:id} AND goneEmail != {:goneEmail}";
  execute(app, sql, { id, goneEmail });
}

function store(
  app: App,
  id: string,
  column: "calendarToken" | "isMailStopped",
  value: string | number,
): void {
  inTransaction(app, (tx) => {
    ensureSettings(tx, id);
    execute(tx, `UPDATE reminder_settings SET ${column} = {:value} WHERE memberId = {:id}`, { id, value });
  });
}

function ensureSettings(tx: App, id: string): void {
  const sql = "INSERT OR IGNORE INTO reminder_settings (memberId, stopToken) VALUES ({:id}, {:token})";
  execute(tx, sql, { id, token: newToken() });
}
