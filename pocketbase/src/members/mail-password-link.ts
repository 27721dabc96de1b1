import { MAIL_TEXTS, mailFor } from "../mail/mail-texts";
import { hasMail, sendMail } from "../mail/send-mail";
import { inTransaction } from "../platform/transaction";
import { accountOf } from "../stored/accounts";
import { identityOf } from "../stored/pool-settings";
import { mayMailPasswordLink, refundPasswordMail } from "./limit-attempts";
import { issueAccessLink } from "./stored-access-links";

/**
 * Takes the place of PocketBase's own mail for a forgotten password. Its route has already answered,
 * the same for every address, so not even the time that it takes tells who is registered.
 */
export function mailPasswordLink({ app, record }: MailEvent): void {
  const member = accountOf(record);
  if (!hasMail() || !mayMailPasswordLink(app, member.email)) return;
  const { url } = inTransaction(app, (tx) => issueAccessLink(tx, member, { origin: "mail" }));
  const texts = MAIL_TEXTS[member.language].password({ pool: identityOf(app).name, url });
  if (!sendMail(app, member.email, mailFor(member, ...texts))) return;
  refundPasswordMail(app, member.email);
  // Otherwise PocketBase would ignore this member's requests for two minutes.
  throw new Error("The password link was not sent.");
}
