import {
  assertReopenable,
  closeJornada,
  hasLocks,
  isObject,
  type Jornada,
  lockedAt,
  type Match,
  parseJornada,
  Refusal,
  reopeningBy,
  reopenJornada,
  reopenMatch,
  takesJokers,
} from "@quiniela/domain";
import { callerOf } from "../access";
import { lockingTime } from "../platform/clock";
import { readFields } from "../platform/read-body";
import { changedFields } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { watchPoints } from "../point-moves/watch-points";
import { dropJokers } from "../stored/jokers";
import { findJornada } from "../stored/jornadas";
import { withKeptPicks } from "../stored/kept-rows";
import { keepOnlyPicksOf } from "../stored/predictions";
import { findWritableSeason } from "../stored/seasons";
import { writeLog } from "../write-log";
import { assertNameFree } from "./assert-name-free";
import { closeDueJornadas } from "./close-due-jornadas";
import { identifyMatches } from "./identify-matches";
import { logEdit } from "./log-edit";
import { settleJornada } from "./save-jornada";
import { turnRound } from "./turn-round";

type Sent = Record<string, unknown>;

/** Edits, closes or reopens. The request is laid over the stored jornada, so a stale tab undoes nothing. */
export function updateJornada(event: RecordEvent): void {
  closeDueJornadas(event.app);
  inRequestTransaction(event, (tx, proceed) => {
    const now = lockingTime(tx);
    const actor = callerOf(event);
    const sent = readFields(event);
    const before = lockedAt(findJornada(tx, event.record.id), now);
    const { isClosed = before.isClosed } = sent;
    if (typeof isClosed !== "boolean") throw new Refusal("invalid_body", { field: "isClosed" });
    let edited = applyEdit(tx, before, sent);

    const changesMatches = changedFields(before, edited, ["matches"]).length > 0;
    const reopens = before.isClosed && !isClosed;
    const reopenedMatches = edited.matches.filter((match) => isAskedToReopen(match, sent));
    const needsRevision = reopens || reopenedMatches.length > 0 || changesMatches;
    if (needsRevision && sent.revision !== before.revision) throw new Refusal("stale_revision");
    assertNoPlayedPostponed(edited);
    edited = turnRound(tx, before, edited, sent.turnRound);
    const tellMoves = watchPoints(tx, before, edited);

    if (reopens) {
      assertReopenable(edited, now);
      edited = reopenJornada(edited, reopeningBy(actor, now));
    }
    for (const { id } of reopenedMatches) edited = reopenMatch(edited, id, reopeningBy(actor, now));
    if (isClosed && !before.isClosed) edited = closeJornada(edited);

    const removedPicks = changesMatches ? keepOnlyPicksOf(tx, edited) : 0;
    if (!takesJokers(edited) && !hasLocks(edited))
      withKeptPicks(tx, [edited.id], () => dropJokers(tx, [edited.id]));
    event.record = tx.findRecordById("jornadas", edited.id);
    const after = settleJornada(tx, event.record, edited);
    proceed();

    const details = { jornada: after.name };
    const entryId = logEdit(tx, actor, before, after, removedPicks);
    if (entryId) tellMoves(entryId);
    for (const { teamA, teamB } of reopenedMatches) {
      writeLog(tx, actor, { action: "match_reopened", details: { ...details, teamA, teamB } });
    }
    if (reopens) writeLog(tx, actor, { action: "jornada_reopened", details });
    else if (after.isClosed && !before.isClosed) writeLog(tx, actor, { action: "jornada_closed", details });
  });
}

function applyEdit(tx: App, jornada: Jornada, sent: Sent): Jornada {
  const { ruleset } = findWritableSeason(tx, jornada.seasonId);
  const { seasonId = jornada.seasonId } = sent;
  if (seasonId !== jornada.seasonId) throw new Refusal("invalid_body", { field: "seasonId" });

  const draft = parseJornada({ ...jornada, ...sent }, ruleset.types, jornada.lock);
  const names = draft.name === jornada.name ? jornada.names : null;
  const edited = {
    ...jornada,
    ...draft,
    names,
    matches: identifyMatches(tx, draft.matches, jornada.matches),
  };
  assertNameFree(tx, edited);
  return edited;
}

function assertNoPlayedPostponed({ matches }: Jornada): void {
  const match = matches.findIndex(({ result, status }) => result && status === "postponed") + 1;
  if (match > 0) throw new Refusal("postpone_has_result", { match });
}

/** Only an explicit `isLocked: false` does it, so an edit that leaves the field out unlocks nothing. */
function isAskedToReopen({ id, isLocked }: Match, { matches }: Sent): boolean {
  const asks = (match: unknown) => isObject(match) && match.id === id && match.isLocked === false;
  return isLocked === true && Array.isArray(matches) && matches.some(asks);
}
