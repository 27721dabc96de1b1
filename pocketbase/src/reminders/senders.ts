import type { Way } from "@quiniela/api";
import type { Mail } from "@quiniela/api/internal";
import { LINK_PATHS } from "@quiniela/site";
import { mailFor } from "../mail/mail-texts";
import { sendMail } from "../mail/send-mail";
import { linkTo } from "../platform/links";
import { inTransaction } from "../platform/transaction";
import { createPusher } from "../push/create-pusher";
import { noteMailbox, STOP_MAIL_ROUTE, stopTokenOf } from "./reminder-settings";
import { REMINDER_TEXTS } from "./reminder-texts";
import type { Reminder } from "./word-reminder";

/** One failure may be about one recipient, whatever it says. This many in a row would meet every mail. */
const MOST_FAILURES = 3;

/** Sends one run's reminders in one way. After `later` the next player is tried, and after `stop` nobody is. */
export type Sender = (reminder: Reminder) => "done" | "later" | "stop";

/** Push goes first, since a mail server can be slow. */
export const SENDERS: Readonly<Record<Way, (app: App) => Sender>> = { push: byPush, mail: byMail };

function byPush(app: App): Sender {
  const push = createPusher(app);
  return ({ player, title, body, path, expires, isAboutPicks, questions }) => {
    const also =
      isAboutPicks && questions.length > 0 && REMINDER_TEXTS[player.language].answersTitle(questions.length);
    return push(player.id, { title, body: also ? `${body} ${also}.` : body, path, expires }, "wantsMissing")
      ? "later"
      : "done";
  };
}

function byMail(app: App): Sender {
  let failures = 0;
  return (reminder) => {
    const { id, email } = reminder.player;
    const token = inTransaction(app, (tx) => stopTokenOf(tx, id));
    const reason = sendMail(app, email, toMail(app, reminder, token))?.reason;
    if (reason === "busy") return "later";
    if (reason && reason !== "gone") return ++failures < MOST_FAILURES ? "later" : "stop";
    failures = 0;
    noteMailbox(app, id, reason ? email : "");
    return "done";
  };
}

function toMail(
  app: App,
  { player, title, body, path, isAboutPicks, questions }: Reminder,
  token: string,
): Mail {
  const { toAnswer, alsoToAnswer, toStop } = REMINDER_TEXTS[player.language];
  const listed = (heading: string) => (questions.length > 0 ? [[heading, ...questions].join("\n- ")] : []);
  const lead = `${body}\n${linkTo(app, path)}`;
  const paragraphs = isAboutPicks ? [lead, ...listed(alsoToAnswer)] : [...listed(toAnswer), lead];
  return {
    ...mailFor(player, title, ...paragraphs, `${toStop}\n${linkTo(app, `${LINK_PATHS.stopMail}#${token}`)}`),
    headers: {
      "List-Unsubscribe": `<${linkTo(app, `${STOP_MAIL_ROUTE}/${token}`)}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  };
}
