import type { DeliveryFailure } from "@quiniela/api";
import type { Mail } from "@quiniela/api/internal";
import { DEFAULT_IDENTITY } from "@quiniela/identity";
import { deliver, reportFailure } from "../delivery/deliver";
import { linkTo } from "../platform/links";
import { identityOf } from "../stored/pool-settings";

export function hasMail(): boolean {
  return $os.getenv("QUINIELA_HAS_MAIL") !== "";
}

/** Returns once the mail server has taken the message, or with why it has not. A pool with a name of its own signs it. */
export function sendMail(app: App, to: string, mail: Mail): DeliveryFailure | undefined {
  const { name } = identityOf(app);
  const text = name === DEFAULT_IDENTITY.name ? mail.text : `${mail.text}\n-- \n${name}\n`;
  const { failure } = deliver("mail", { ...mail, text, to, pool: { name, url: linkTo(app, "") } });
  if (failure) reportFailure(app, "mail", to, failure);
  return failure;
}
