import type { DeliveryFailure, DeliveryReply, DeliveryTest, Way } from "@quiniela/api";
import { type Account, type Language, Refusal } from "@quiniela/domain";
import { REMOTE_PATHS } from "@quiniela/site";
import { mailFor } from "../mail/mail-texts";
import { hasMail, sendMail } from "../mail/send-mail";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { selectList } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { createPusher } from "../push/create-pusher";
import { identityOf, readSettings, storeSettings } from "../stored/pool-settings";
import { HOUR, remindedBy } from "./who-to-remind";

const TEST_TEXTS: Readonly<Record<Language, readonly [title: string, body: string]>> = {
  ca: ["missatge de prova", "Si llegeixes això, els recordatoris poden arribar per aquí."],
  es: ["mensaje de prueba", "Si lees esto, los recordatorios pueden llegar por aquí."],
  en: ["a test message", "If you can read this, reminders can arrive this way."],
};

export function getDelivery(event: RequestEvent): void {
  const unreachable = `
    SELECT json_quote(id) AS item FROM users
    WHERE NOT isViewer AND id NOT IN (${remindedBy("push")}) AND (id NOT IN (${remindedBy("mail")})
      OR email = (SELECT goneEmail FROM reminder_settings WHERE memberId = users.id))`;
  const { mailFailure, pushFailure } = readSettings(event.app, "mailFailure", "pushFailure");
  replyJson(event, {
    hasMail: hasMail(),
    failures: { mail: mailFailure, push: pushFailure },
    unreachableIds: selectList(event.app, unreachable),
  } satisfies DeliveryReply);
}

/** Sends the caller, and nobody else, a mail or a push. One that goes through clears that way's last failure. */
export function testDelivery(event: RequestEvent, admin: Account): void {
  const { way } = readBody(event);
  if (way !== "push" && (way !== "mail" || !hasMail())) throw new Refusal("invalid_body", { field: "way" });
  const failure = sendTest(event.app, way, admin);
  if (!failure) inTransaction(event.app, (tx) => storeSettings(tx, { [`${way}Failure`]: undefined }));
  replyJson(event, { failure } satisfies DeliveryTest);
}

function sendTest(app: App, way: Way, admin: Account): DeliveryFailure | undefined {
  const [subject, body] = TEST_TEXTS[admin.language];
  const title = `${identityOf(app).name}: ${subject}`;
  if (way === "push") {
    return createPusher(app)(admin.id, { title, body, path: REMOTE_PATHS.admin, expires: Date.now() + HOUR });
  }
  return admin.email ? sendMail(app, admin.email, mailFor(admin, title, body)) : { reason: "no_address" };
}
