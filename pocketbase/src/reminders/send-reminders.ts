import type { Way } from "@quiniela/api";
import type { Jornada } from "@quiniela/domain";
import { execute, selectJson, selectList, selectNumber } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { MISSING_PICKS } from "../predictions/missing-picks";
import { findJornadas, jornadasIn } from "../stored/jornadas";
import { findSeason } from "../stored/seasons";
import { type ComingLock, comingLocks } from "./coming-locks";
import { claimDueQuestions, playersWithDueQuestions } from "./due-questions";
import { SENDERS } from "./senders";
import { NOTICE, remindedBy, WITHIN_A_DAY } from "./who-to-remind";
import { type Lack, wordReminder } from "./word-reminder";

const ONCE_A_JORNADA = "jornadaId = {:jornadaId}";

/** Those who lack a pick of `{:matchIds}`, want a reminder in that way and have not had it. */
const toRemind = (way: Way, { lock }: Jornada) => `
  FROM (${MISSING_PICKS})
  WHERE playerId IN (${remindedBy(way)})
    AND NOT EXISTS (
      SELECT 1 FROM sent_reminders
      WHERE memberId = playerId AND kind = {:way} AND ${lock === "match" ? WITHIN_A_DAY : ONCE_A_JORNADA})`;

const SENT = `
  INSERT INTO sent_reminders (jornadaId, memberId, kind, sentAt) VALUES ({:jornadaId}, {:playerId}, {:way}, {:now})
  ON CONFLICT (jornadaId, questionId, memberId, kind) DO UPDATE SET sentAt = excluded.sentAt`;
const NOT_SENT =
  "DELETE FROM sent_reminders WHERE memberId = {:playerId} AND kind = {:way} AND sentAt = {:now}";

/**
 * Records a reminder before it is sent, so that neither a crash nor a second run can repeat it.
 * A long run takes minutes, so it checks again that the reminder is wanted.
 */
type Claim = (tx: App, way: Way, playerId: string, now: number) => Lack | undefined;

/**
 * Reminds each player who lacks a pick that locks within a day: once a jornada or, by match, once a day.
 * A question that they are about to miss goes in that reminder, or else in one of its own.
 * Each way keeps its own record, so that one can be tried again without repeating the other.
 */
export function sendReminders(app: App): void {
  for (const way of Object.keys(SENDERS) as Way[]) {
    if (selectNumber(app, `SELECT EXISTS (${remindedBy(way)})`) === 1) remindBy(app, way);
  }
}

function remindBy(app: App, way: Way): void {
  const send = SENDERS[way](app);

  /** Says whether this way is worth trying with the next player. */
  function remind(playerId: string, claim: Claim): boolean {
    const now = Date.now();
    const reminder = inTransaction(app, (tx) => {
      const lack = claim(tx, way, playerId, now);
      return lack && wordReminder(tx, playerId, lack);
    });
    const outcome = reminder ? send(reminder) : "done";
    if (outcome !== "done") execute(app, NOT_SENT, { way, playerId, now });
    return outcome !== "stop";
  }

  const now = Date.now();
  const { season } = findSeason(app);
  const due = jornadasIn(app, season.id)
    .map((jornada) => ({ jornada, locks: comingLocks(jornada, now).filter((lock) => isSoon(lock, now)) }))
    .flatMap(({ jornada, locks }) => (locks[0] ? [{ jornada, locks, first: Date.parse(locks[0].at) }] : []))
    .sort((a, b) => a.first - b.first);
  for (const { jornada, locks } of due) {
    // In a fixed order, a few players whose mail always fails could stop every run before the rest.
    const sql = `SELECT json_quote(playerId) AS item ${toRemind(way, jornada)} ORDER BY random()`;
    const players = selectList<string>(app, sql, { ...paramsOf(jornada, locks, now), way });
    if (!players.every((playerId) => remind(playerId, claimJornada(jornada.id)))) return;
  }
  playersWithDueQuestions(app, way, season.lock, now).every((playerId) => remind(playerId, claimQuestions));
}

function claimJornada(jornadaId: string): Claim {
  return (tx, way, playerId, now) => {
    const [jornada] = findJornadas(tx, [jornadaId]);
    if (!jornada) return undefined;
    const locks = comingLocks(jornada, now);
    const params = { ...paramsOf(jornada, locks, now), way, playerId };
    const sql = `SELECT matchIds ${toRemind(way, jornada)} AND playerId = {:playerId}`;
    const missing = selectJson<string[]>(tx, sql, params) ?? [];
    const next = locks.find(({ match }) => match.id === missing[0]);
    if (!next || !isSoon(next, now)) return undefined;
    execute(tx, SENT, params);
    return {
      picks: { jornada, next, missing: missing.length },
      questions: claimDueQuestions(tx, way, playerId, now),
    };
  };
}

function claimQuestions(tx: App, way: Way, playerId: string, now: number): Lack | undefined {
  const questions = claimDueQuestions(tx, way, playerId, now);
  return questions.length > 0 ? { questions } : undefined;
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
