import type { MailSettings } from "@quiniela/api/internal";
import { DEFAULT_IDENTITY } from "@quiniela/identity";
import { identityOf } from "../stored/pool-settings";
import { encodeWords } from "./encode-words";

export interface Mail {
  readonly subject: string;
  /** There is no HTML part, so a name can only ever be text. */
  readonly text: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Where the command leaves the `MailSettings` that it has checked, as JSON. */
const SETTINGS = "QUINIELA_MAIL_SETTINGS";

/**
 * PocketBase waits for a silent mail server for ever, and each wait holds one of the runtimes that
 * answer requests.
 */
const MOST_AT_ONCE = 4;
const SENDING = "quiniela.mailsBeingSent";

export function hasMail(): boolean {
  return $os.getenv(SETTINGS) !== "";
}

/** Sets up PocketBase's mailer without saving its settings, which keeps the password out of the data and its backups. */
export function configureMail(app: App): void {
  if (!hasMail()) return;
  const { smtp, from } = JSON.parse($os.getenv(SETTINGS)) as MailSettings;
  unmarshal(
    { smtp: { ...smtp, enabled: true }, meta: { senderName: from.name, senderAddress: from.address } },
    app.settings(),
  );
}

/**
 * Returns once the mail server has taken the message, and throws if it has not. A pool with a name of its own
 * signs it, and is its sender unless the operator named one.
 */
export function sendMail(app: App, address: string, { subject, text, headers }: Mail): void {
  const { senderName, senderAddress } = app.settings().meta;
  const pool = identityOf(app).name;
  const message = new MailerMessage({
    from: {
      name: encodeWords(senderName === DEFAULT_IDENTITY.name ? pool : senderName),
      address: senderAddress,
    },
    to: [{ address }],
    subject,
    text: pool === DEFAULT_IDENTITY.name ? text : `${text}\n-- \n${pool}\n`,
    headers: { "Auto-Submitted": "auto-generated", ...headers },
  });
  try {
    if (countSending(app, 1) > MOST_AT_ONCE) {
      throw new Error(`the mail server has yet to answer ${MOST_AT_ONCE} earlier mails`);
    }
    app.newMailClient().send(message);
  } finally {
    countSending(app, -1);
  }
}

function countSending(app: App, change: number): number {
  let count = 0;
  app.store().setFunc(SENDING, (before) => {
    count = Number(before ?? 0) + change;
    return count;
  });
  return count;
}
