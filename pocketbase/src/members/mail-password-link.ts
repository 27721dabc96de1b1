import { MAIL_TEXTS } from "../mail/mail-texts";
import { hasMail, sendMail } from "../mail/send-mail";
import { inTransaction } from "../platform/transaction";
import { accountOf } from "../stored/accounts";
import { identityOf } from "../stored/pool-settings";
import { mayMailPasswordLink } from "./limit-attempts";
import { issueAccessLink } from "./stored-access-links";

/**
 * Takes the place of PocketBase's own mail for a forgotten password. Its route has already answered,
 * the same for every address, so not even the time that it takes tells who is registered.
 */
export function mailPasswordLink({ app, record }: MailEvent): void {
  const member = accountOf(record);
  if (!hasMail() || !mayMailPasswordLink(app, member.email)) return;
  const { url } = inTransaction(app, (tx) => issueAccessLink(tx, member, { origin: "mail" }));
  const values = { pool: identityOf(app).name, name: member.firstName, url };
  sendMail(app, member.email, MAIL_TEXTS[member.language].password(values));
}
