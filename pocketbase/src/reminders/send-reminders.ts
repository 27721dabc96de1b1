import { type Account, type Jornada, jornadaName, LINK_PATHS, REMOTE_PATHS } from "@quiniela/domain";
import { findJornadas, jornadasIn } from "../jornadas/stored-jornadas";
import { MAIL_TEXTS } from "../mail/mail-texts";
import { hasMail, type Mail, sendMail } from "../mail/send-mail";
import { findAccount } from "../members/accounts";
import { linkTo } from "../platform/links";
import { execute, selectJson, selectList } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { MISSING_PICKS } from "../predictions/missing-picks";
import { findSeason } from "../seasons/stored-seasons";
import { matchNamer } from "../teams/match-namer";
import { type ComingLock, comingLocks } from "./coming-locks";
import { STOP_MAIL_ROUTE, stopTokenOf } from "./reminder-settings";

const HOUR = 3_600_000;
const NOTICE = 24 * HOUR;

const ONCE_A_JORNADA = "jornadaId = {:jornadaId}";
const ONCE_A_DAY = `sentAt > {:now} - ${NOTICE}`;

/** Those who lack a pick of `{:matchIds}`, want mail and have not had their reminder. */
const toRemind = ({ lock }: Jornada) => `
  FROM (${MISSING_PICKS}) JOIN users ON users.id = playerId
  WHERE email != ''
    AND NOT EXISTS (SELECT 1 FROM reminder_settings WHERE memberId = playerId AND isMailStopped)
    AND NOT EXISTS (
      SELECT 1 FROM sent_reminders WHERE memberId = playerId AND ${lock === "match" ? ONCE_A_DAY : ONCE_A_JORNADA})`;

const SENT = `
  INSERT INTO sent_reminders (jornadaId, memberId, sentAt) VALUES ({:jornadaId}, {:playerId}, {:now})
  ON CONFLICT (jornadaId, memberId) DO UPDATE SET sentAt = excluded.sentAt`;
const NOT_SENT = "DELETE FROM sent_reminders WHERE jornadaId = {:jornadaId} AND memberId = {:playerId}";

/** SMTP's answers about one mailbox: 45x means try later, and 55x never. Any other failure would meet every mail. */
const ABOUT_MAILBOX = /^([45])5\d\b/;

/** Mails each player who lacks a pick that locks within a day: once a jornada or, by match, once a day. */
export function sendReminders(app: App): void {
  if (!hasMail()) return;
  const now = Date.now();
  const due = jornadasIn(app, findSeason(app).season.id)
    .map((jornada) => ({ jornada, locks: comingLocks(jornada, now).filter((lock) => isSoon(lock, now)) }))
    .flatMap(({ jornada, locks }) => (locks[0] ? [{ jornada, locks, first: Date.parse(locks[0].at) }] : []))
    .sort((a, b) => a.first - b.first);
  for (const { jornada, locks } of due) {
    const sql = `SELECT json_quote(playerId) AS item ${toRemind(jornada)}`;
    const players = selectList<string>(app, sql, paramsOf(jornada, locks, now));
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
  if (!jornada) return undefined;
  const now = Date.now();
  const locks = comingLocks(jornada, now);
  const params = { ...paramsOf(jornada, locks, now), playerId };
  const missing =
    selectJson<string[]>(tx, `SELECT matchIds ${toRemind(jornada)} AND playerId = {:playerId}`, params) ?? [];
  const next = locks.find(({ match }) => match.id === missing[0]);
  if (!next || !isSoon(next, now)) return undefined;
  execute(tx, SENT, params);
  const player = findAccount(tx, playerId);
  return { email: player.email, mail: compose(tx, player, jornada, next, missing.length) };
}

function compose(
  tx: App,
  player: Account,
  jornada: Jornada,
  { match, at }: ComingLock,
  missing: number,
): Mail {
  const token = stopTokenOf(tx, player.id);
  return {
    ...MAIL_TEXTS[player.language].reminder({
      name: player.firstName,
      jornada: jornadaName(jornada, player.language),
      match: jornada.lock === "match" ? matchNamer(tx, jornada.seasonId, player.language)(match) : undefined,
      missing,
      hours: Math.round((Date.parse(at) - Date.now()) / HOUR),
      url: linkTo(tx, REMOTE_PATHS.jornadas),
      stopUrl: linkTo(tx, `${LINK_PATHS.stopMail}#${token}`),
    }),
    headers: {
      "List-Unsubscribe": `<${linkTo(tx, `${STOP_MAIL_ROUTE}/${token}`)}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  };
}

function isSoon({ at }: ComingLock, now: number): boolean {
  return Date.parse(at) - now <= NOTICE;
}

function paramsOf(
  jornada: Jornada,
  locks: readonly ComingLock[],
  now: number,
): Record<string, string | number> {
  return { jornadaId: jornada.id, matchIds: JSON.stringify(locks.map(({ match }) => match.id)), now };
}
