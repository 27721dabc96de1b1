import type { StandingsReply } from "@quiniela/api";
import {
  hasResults,
  isUpcoming,
  type Jornada,
  jornadaName,
  type Language,
  type Period,
} from "@quiniela/domain";
import { recapPath } from "@quiniela/site";
import { execute, selectList, selectNumber } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { tableOf } from "../standings/table-of";
import { jornadasIn } from "../stored/jornadas";
import { subscribersTo } from "../stored/push-subscriptions";
import { findSeason } from "../stored/seasons";
import { createPusher, type Pusher } from "./create-pusher";
import { RESULT_TEXTS } from "./result-texts";

const DAY = 24 * 3_600_000;

/** After its last kick-off, or its deadline. Older results are history, such as an import brings. */
const NEWS_FOR = 7 * DAY;

const SUBSCRIBERS = subscribersTo("wantsResults");
const THIS_RESULT = "jornadaId = {:jornadaId} AND kind = 'result'";

/** Those who played it here, and not only in an imported file. */
const TO_TELL = `
  SELECT json_object('id', id, 'language', language) AS item FROM users
  WHERE id IN (${SUBSCRIBERS}) AND NOT isViewer
    AND id NOT IN (SELECT memberId FROM sent_reminders WHERE ${THIS_RESULT})
    AND id IN (SELECT playerId FROM predictions WHERE jornadaId = {:jornadaId} AND source != 'import')`;

const TOLD = `
  INSERT OR IGNORE INTO sent_reminders (jornadaId, memberId, kind, sentAt) VALUES ({:jornadaId}, {:id}, 'result', {:now})`;
const NOT_TOLD = `DELETE FROM sent_reminders WHERE ${THIS_RESULT} AND memberId = {:id}`;

/** Tells each player who asked for it how a jornada went, once it has all its results. A correction is not told. */
export function sendResults(app: App): void {
  if (selectNumber(app, `SELECT EXISTS (${SUBSCRIBERS})`) === 0) return;
  const push = createPusher(app);
  for (const jornada of justFinished(app)) tellResult(app, jornada, push);
}

/** A member who has only now asked for results has seen those that are in. */
export function skipEarlierResults(tx: App, id: string): void {
  for (const jornada of justFinished(tx)) execute(tx, TOLD, { jornadaId: jornada.id, id, now: Date.now() });
}

function tellResult(app: App, jornada: Jornada, push: Pusher): void {
  const { id: jornadaId, seasonId } = jornada;
  const players = selectList<{ id: string; language: Language }>(app, TO_TELL, { jornadaId });
  if (players.length === 0) return;
  const rows = rowsOf(app, seasonId, { from: jornadaId, to: jornadaId });
  const seasonRows = rowsOf(app, seasonId, {});

  for (const { id, language } of players) {
    const [row, seasonRow] = [rows.get(id), seasonRows.get(id)];
    const params = { jornadaId, id, now: Date.now() };
    // It is recorded first, so that neither a crash nor a second run can repeat it.
    if (!row || !seasonRow || inTransaction(app, (tx) => execute(tx, TOLD, params)) === 0) continue;
    const texts = RESULT_TEXTS[language]({
      jornada: jornadaName(jornada, language),
      points: row.score,
      rank: row.rank,
      players: rows.size,
      seasonRank: seasonRow.rank,
    });
    const path = `${recapPath(jornadaId)}?season=${seasonId}`;
    if (push(id, { ...texts, path, expires: Date.now() + 2 * DAY }, "wantsResults"))
      execute(app, NOT_TOLD, params);
  }
}

function rowsOf(app: App, seasonId: string, period: Period): Map<string, StandingsReply["rows"][number]> {
  const { rows } = JSON.parse(tableOf(app, findSeason(app, seasonId), false, period).text) as StandingsReply;
  return new Map(rows.map((row) => [row.id, row]));
}

function justFinished(app: App): Jornada[] {
  const isRecent = (time?: string) => Date.now() - Date.parse(time ?? "") < NEWS_FOR;
  return jornadasIn(app, findSeason(app).season.id)
    .filter((jornada) => hasResults(jornada) && !isUpcoming(jornada))
    .filter(
      ({ date, matches }) =>
        isRecent(date) || matches.some(({ kickoff, result }) => result && isRecent(kickoff)),
    );
}
