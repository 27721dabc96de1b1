import type { MergePreview } from "@quiniela/api";
import { type Account, fullName, Refusal } from "@quiniela/domain";
import { closeDueJornadas } from "../jornadas/close-due-jornadas";
import { renewSheet } from "../jornadas/save-jornada";
import { dropMember } from "../members/drop-member";
import { queryParam, readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { selectJson, selectNumber } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { closeDueQuestions } from "../questions/close-due-questions";
import { findAccount } from "../stored/accounts";
import { announceSeason } from "../stored/announce-season";
import { forget } from "../stored/deletions";
import { jornadasPickedBy } from "../stored/jornadas";
import { withKeptPicks } from "../stored/kept-rows";
import { findSeason } from "../stored/seasons";
import { writeLog } from "../write-log";
import { mergeBelongings } from "./merge-belongings";
import { ANSWERS, mergePicks, type Pair, PICKS } from "./merge-picks";

const counted = (rows: string) => `json((
  SELECT json_object('moved', count(*) FILTER (WHERE isFrom AND NOT isInto),
    'shared', count(*) FILTER (WHERE isFrom AND isInto))
  FROM (SELECT max(playerId = {:from}) AS isFrom, max(playerId = {:into}) AS isInto FROM ${rows})))`;

/** It only counts, so it tells nothing of an open pick: not even whether two agree. */
const PREVIEW = `
  SELECT json_object('picks', ${counted(`predictions WHERE ${PICKS} GROUP BY matchId`)},
    'answers', ${counted(`answers WHERE ${ANSWERS} GROUP BY questionId`)})`;

/** What an admin could otherwise use to read another's choices early, or to enter their own late. */
const NOT_FOR_ADMIN = `
  SELECT EXISTS (
      SELECT 1 FROM predictions WHERE ${PICKS} AND playerId = {:from} AND (
        source = '' AND NOT EXISTS (SELECT 1 FROM jornadas WHERE id = jornadaId AND instr(lockedIds, matchId))
        OR source = 'organiser'))
    OR EXISTS (SELECT 1 FROM answers JOIN questions ON questions.id = questionId WHERE playerId = {:from} AND NOT isClosed)`;

const WAY_IN = "SELECT iif(email != '', 2, hasUsedLink) FROM users WHERE id = {:id}";

export function previewMerge(event: RequestEvent, admin: Account): void {
  const { app } = event;
  const pair = parsePair(app, event, queryParam(event, "into"), admin);
  assertFair(app, pair, admin);
  replyJson(event, previewOf(app, pair));
}

/** Makes one member of two rows that are the same person. It cannot be undone. */
export function mergeMembers(event: RequestEvent, admin: Account): void {
  const body = readBody(event);
  const merged = inTransaction(event.app, (tx) => {
    const pair = parsePair(tx, event, body.into, admin);
    const [from, into] = [findAccount(tx, pair.from), findAccount(tx, pair.into)];
    const preview = previewOf(tx, pair);
    const changed = jornadasPickedBy(tx, from.id);
    withKeptPicks(tx, [from.id, into.id], () => {
      assertFair(tx, pair, admin);
      mergePicks(tx, pair);
    });
    for (const jornada of changed) renewSheet(tx, jornada);
    mergeBelongings(tx, from, into);
    forget(tx, from.id);
    dropMember(tx, from.id);
    // Only a sync brings a device its owner's new picks, and everyone the adjustments.
    announceSeason(tx, findSeason(tx).season);
    const details = { member: fullName(from), into: fullName(into), ...preview };
    writeLog(tx, admin, { action: "members_merged", details });
    return preview;
  });
  replyJson(event, merged);
}

/** It also stores the locks that are due, by which the rest is judged. */
function parsePair(app: App, { request }: RequestEvent, other: unknown, admin: Account): Pair {
  const from = findAccount(app, request.pathValue("id")).id;
  if (typeof other !== "string" || other === "" || other === from) {
    throw new Refusal("invalid_body", { field: "into" });
  }
  const into = findAccount(app, other).id;
  const wayInOf = (id: string) => selectNumber(app, WAY_IN, { id });
  if (from === admin.id || wayInOf(from) > wayInOf(into)) throw new Refusal("merge_loses_account");
  closeDueJornadas(app);
  closeDueQuestions(app);
  return { from, into };
}

function assertFair(app: App, pair: Pair, admin: Account): void {
  if (pair.into === admin.id && selectNumber(app, NOT_FOR_ADMIN, pair) > 0) throw new Refusal("own_merge");
}

function previewOf(app: App, pair: Pair): MergePreview {
  return selectJson(app, PREVIEW, pair) as MergePreview;
}
