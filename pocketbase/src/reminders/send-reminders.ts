import { type Account, isClosedAt, type Jornada, LINK_PATHS, REMOTE_PATHS } from "@quiniela/domain";
import { findJornadas, jornadasIn } from "../jornadas/stored-jornadas";
import { MAIL_TEXTS } from "../mail/mail-texts";
import { hasMail, type Mail, sendMail } from "../mail/send-mail";
import { findAccount } from "../members/accounts";
import { linkTo } from "../platform/links";
import { execute, selectList, selectNumber } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { MISSING_PICKS, worthPicking } from "../predictions/missing-picks";
import { findSeason } from "../seasons/stored-seasons";
import { STOP_MAIL_ROUTE, stopTokenOf } from "./reminder-settings";

const HOUR = 3_600_000;
const NOTICE = 24 * HOUR;

const TO_REMIND = `
  FROM (${MISSING_PICKS}) JOIN users ON users.id = playerId
  WHERE email != ''
    AND NOT EXISTS (SELECT 1 FROM reminder_settings WHERE memberId = playerId AND isMailStopped)
    AND NOT EXISTS (SELECT 1 FROM sent_reminders WHERE memberId = playerId AND jornadaId = {:jornadaId})`;

const SENT = "INSERT INTO sent_reminders (jornadaId, memberId) VALUES ({:jornadaId}, {:playerId})";
const NOT_SENT = "DELETE FROM sent_reminders WHERE jornadaId = {:jornadaId} AND memberId = {:playerId}";

/** SMTP's answers about one mailbox: 45x means try later, and 55x never. Any other failure would meet every mail. */
const ABOUT_MAILBOX = /^([45])5\d\b/;

/** Mails each player who lacks picks in a jornada that closes within a day, once. */
export function sendReminders(app: App): void {
  if (!hasMail()) return;
  for (const jornada of jornadasIn(app, findSeason(app).season.id).filter(isDue)) {
    const players = selectList<string>(
      app,
      `SELECT json_quote(playerId) AS item ${TO_REMIND}`,
      paramsOf(jornada),
    );
    if (!players.every((playerId) => remind(app, jornada.id, playerId))) return;
  }
}

/** Says whether the mail server is worth trying with the next player. */
function remind(app: App, jornadaId: string, playerId: string): boolean {
  const claimed = inTransaction(app, (tx) => claim(tx, jornadaId, playerId));
  if (!claimed) return true;
  try {
    sendMail(app, claimed.email, claimed.mail);
    return true;
  } catch (error) {
    const { message } = error as Error;
    console.error(`A reminder could not be sent to ${claimed.email}: ${message}`);
    const kind = ABOUT_MAILBOX.exec(message)?.[1];
    if (kind !== "5") execute(app, NOT_SENT, { jornadaId, playerId });
    return kind !== undefined;
  }
}

/**
 * Records a reminder before it is sent, so that neither a crash nor a second run can repeat it.
 * A long run takes minutes, so it checks again that the reminder is wanted.
 */
function claim(tx: App, jornadaId: string, playerId: string): { email: string; mail: Mail } | undefined {
  const [jornada] = findJornadas(tx, [jornadaId]);
  if (!jornada || !isDue(jornada)) return undefined;
  const sql = `SELECT json_array_length(matchIds) ${TO_REMIND} AND playerId = {:playerId}`;
  const missing = selectNumber(tx, sql, { ...paramsOf(jornada), playerId });
  if (missing === 0) return undefined;
  execute(tx, SENT, { jornadaId, playerId });
  const player = findAccount(tx, playerId);
  return { email: player.email, mail: compose(tx, player, jornada, missing) };
}

function compose(tx: App, player: Account, { name, date }: Jornada, missing: number): Mail {
  const token = stopTokenOf(tx, player.id);
  return {
    ...MAIL_TEXTS[player.language].reminder({
      name: player.firstName,
      jornada: name,
      missing,
      hours: Math.round((Date.parse(date) - Date.now()) / HOUR),
      url: linkTo(tx, REMOTE_PATHS.jornadas),
      stopUrl: linkTo(tx, `${LINK_PATHS.stopMail}#${token}`),
    }),
    headers: {
      "List-Unsubscribe": `<${linkTo(tx, `${STOP_MAIL_ROUTE}/${token}`)}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  };
}

function isDue(jornada: Jornada): boolean {
  const now = Date.now();
  return !isClosedAt(jornada, now) && Date.parse(jornada.date) - now <= NOTICE;
}

function paramsOf(jornada: Jornada): Record<string, string> {
  return { jornadaId: jornada.id, matchIds: worthPicking(jornada) };
}
