import type { Jornada } from "@quiniela/domain";
import { hasMail, sendMail } from "../mail/send-mail";
import { execute, selectJson, selectList } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { MISSING_PICKS } from "../predictions/missing-picks";
import { findJornadas, jornadasIn } from "../stored/jornadas";
import { findSeason } from "../stored/seasons";
import { type ComingLock, comingLocks } from "./coming-locks";
import { aboutJornada, aboutQuestions, type Reminder } from "./compose-reminder";
import { claimDueQuestions, playersWithDueQuestions } from "./due-questions";
import { NOTICE, WANTS_MAIL, WITHIN_A_DAY } from "./who-to-remind";

const ONCE_A_JORNADA = "jornadaId = {:jornadaId}";

/** Those who lack a pick of `{:matchIds}`, want mail and have not had their reminder. */
const toRemind = ({ lock }: Jornada) => `
  FROM (${MISSING_PICKS}) JOIN users ON users.id = playerId
  WHERE ${WANTS_MAIL}
    AND NOT EXISTS (
      SELECT 1 FROM sent_reminders WHERE memberId = playerId AND ${lock === "match" ? WITHIN_A_DAY : ONCE_A_JORNADA})`;

const SENT = `
  INSERT INTO sent_reminders (jornadaId, memberId, sentAt) VALUES ({:jornadaId}, {:playerId}, {:now})
  ON CONFLICT (jornadaId, questionId, memberId) DO UPDATE SET sentAt = excluded.sentAt`;
const NOT_SENT = "DELETE FROM sent_reminders WHERE memberId = {:playerId} AND sentAt = {:now}";

/** SMTP's answers about one mailbox: 45x means try later, and 55x never. Any other failure would meet every mail. */
const ABOUT_MAILBOX = /^([45])5\d\b/;

/**
 * Records a reminder before it is sent, so that neither a crash nor a second run can repeat it.
 * A long run takes minutes, so it checks again that the reminder is wanted.
 */
type Claim = (tx: App, playerId: string, now: number) => Reminder | undefined;

/**
 * Mails each player who lacks a pick that locks within a day: once a jornada or, by match, once a day.
 * A question that they are about to miss goes in that mail, or else in one of its own.
 */
export function sendReminders(app: App): void {
  if (!hasMail()) return;
  const now = Date.now();
  const { season } = findSeason(app);
  const due = jornadasIn(app, season.id)
    .map((jornada) => ({ jornada, locks: comingLocks(jornada, now).filter((lock) => isSoon(lock, now)) }))
    .flatMap(({ jornada, locks }) => (locks[0] ? [{ jornada, locks, first: Date.parse(locks[0].at) }] : []))
    .sort((a, b) => a.first - b.first);
  for (const { jornada, locks } of due) {
    const sql = `SELECT json_quote(playerId) AS item ${toRemind(jornada)}`;
    const players = selectList<string>(app, sql, paramsOf(jornada, locks, now));
    if (!players.every((playerId) => remind(app, playerId, claimJornada(jornada.id)))) return;
  }
  playersWithDueQuestions(app, season.lock, now).every((playerId) => remind(app, playerId, claimQuestions));
}

/** Says whether the mail server is worth trying with the next player. */
function remind(app: App, playerId: string, claim: Claim): boolean {
  const now = Date.now();
  const claimed = inTransaction(app, (tx) => claim(tx, playerId, now));
  if (!claimed) return true;
  try {
    sendMail(app, claimed.email, claimed.mail);
    return true;
  } catch (error) {
    const { message } = error as Error;
    console.error(`A reminder could not be sent to ${claimed.email}: ${message}`);
    const kind = ABOUT_MAILBOX.exec(message)?.[1];
    if (kind !== "5") execute(app, NOT_SENT, { playerId, now });
    return kind !== undefined;
  }
}

function claimJornada(jornadaId: string): Claim {
  return (tx, playerId, now) => {
    const [jornada] = findJornadas(tx, [jornadaId]);
    if (!jornada) return undefined;
    const locks = comingLocks(jornada, now);
    const params = { ...paramsOf(jornada, locks, now), playerId };
    const sql = `SELECT matchIds ${toRemind(jornada)} AND playerId = {:playerId}`;
    const missing = selectJson<string[]>(tx, sql, params) ?? [];
    const next = locks.find(({ match }) => match.id === missing[0]);
    if (!next || !isSoon(next, now)) return undefined;
    execute(tx, SENT, params);
    const questions = claimDueQuestions(tx, playerId, now);
    return aboutJornada(tx, playerId, { jornada, next, missing: missing.length, questions });
  };
}

function claimQuestions(tx: App, playerId: string, now: number): Reminder | undefined {
  const questions = claimDueQuestions(tx, playerId, now);
  return questions.length > 0 ? aboutQuestions(tx, playerId, questions) : undefined;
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
