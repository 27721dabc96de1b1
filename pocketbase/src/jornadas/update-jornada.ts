import {
  type Account,
  assertReopenable,
  fullName,
  isClosedAt,
  type Jornada,
  parseJornada,
  Refusal,
} from "@quiniela/domain";
import { callerOf } from "../members/access";
import { lockingTime } from "../platform/clock";
import { readFields } from "../platform/read-body";
import { assign, changedFields } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { keepOnlyPicksOf } from "../predictions/stored-predictions";
import { findWritableSeason } from "../seasons/stored-seasons";
import { writeLog } from "../write-log";
import { assertNameFree } from "./assert-name-free";
import { closeDueJornadas } from "./close-due-jornadas";
import { identifyMatches } from "./identify-matches";
import { settleJornada } from "./save-jornada";
import { findJornada } from "./stored-jornadas";

/** Edits, closes or reopens. The request is laid over the stored jornada, so a stale tab undoes nothing. */
export function updateJornada(event: RecordEvent): void {
  closeDueJornadas(event.app);
  inRequestTransaction(event, (tx, proceed) => {
    const now = lockingTime(tx);
    const actor = callerOf(event);
    const sent = readFields(event);
    const stored = findJornada(tx, event.record.id);
    const before = { ...stored, isClosed: isClosedAt(stored, now) };
    const edited = applyEdit(tx, before, sent);

    const fields = changedFields(before, edited, ["name", "type", "date", "matches"]);
    const reopens = before.isClosed && !edited.isClosed;
    if ((reopens || fields.includes("matches")) && sent.revision !== before.revision) {
      throw new Refusal("stale_revision");
    }
    if (reopens) assertReopenable(edited, now);

    const removedPicks = fields.includes("matches") ? keepOnlyPicksOf(tx, edited) : 0;
    const after = settleJornada(tx, {
      ...edited,
      ...(removedPicks > 0 && { sheetHash: "" }),
      ...(reopens && { reopened: reopening(actor, now) }),
    });
    event.record = assign(tx.findRecordById("jornadas", after.id), after);
    proceed();

    const details = { jornada: after.name };
    if (fields.length > 0) {
      const statuses = after.matches
        .filter(({ id, status }) => status !== before.matches.find((match) => match.id === id)?.status)
        .map(({ teamA, teamB, status }) => ({ teamA, teamB, status }));
      writeLog(tx, actor, {
        action: "jornada_edited",
        details: { ...details, fields, removedPicks, statuses },
      });
    }
    if (after.isClosed !== before.isClosed) {
      writeLog(tx, actor, { action: after.isClosed ? "jornada_closed" : "jornada_reopened", details });
    }
  });
}

function applyEdit(tx: App, jornada: Jornada, sent: Record<string, unknown>): Jornada {
  const { ruleset } = findWritableSeason(tx, jornada.seasonId);
  const { isClosed = jornada.isClosed, seasonId = jornada.seasonId } = sent;
  if (typeof isClosed !== "boolean") throw new Refusal("invalid_body", { field: "isClosed" });
  if (seasonId !== jornada.seasonId) throw new Refusal("invalid_body", { field: "seasonId" });

  const draft = parseJornada({ ...jornada, ...sent }, ruleset.types);
  const edited = {
    ...jornada,
    ...draft,
    isClosed,
    matches: identifyMatches(tx, draft.matches, jornada.matches),
  };
  assertNameFree(tx, edited);
  return edited;
}

export function reopening(actor: Account | undefined, now: number): Jornada["reopened"] {
  return { by: actor ? fullName(actor) : "", at: new Date(now).toISOString() };
}
