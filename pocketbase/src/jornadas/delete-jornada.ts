import { callerOf } from "../access";
import { inRequestTransaction } from "../platform/transaction";
import { watchPoints } from "../point-moves/watch-points";
import { dropChoices } from "../stored/choices";
import { keepDeletion } from "../stored/deletions";
import { findJornada } from "../stored/jornadas";
import { keepOnlyPicksOf } from "../stored/predictions";
import { findWritableSeason } from "../stored/seasons";
import { dropSheet } from "../stored/sheets";
import { writeLog } from "../write-log";

export function deleteJornada(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const jornada = findJornada(tx, event.record.id);
    const { id, name, seasonId, revision } = jornada;
    findWritableSeason(tx, seasonId);
    const tellMoves = watchPoints(tx, jornada, { ...jornada, matches: [] });
    keepDeletion(tx, { id, kind: "jornada", name });
    keepOnlyPicksOf(tx, { id, matches: [] });
    dropChoices(tx, id);
    dropSheet(tx, id);
    // By the revision in its event, a device tells a late update from an undo.
    event.record.set("revision", revision);
    proceed();
    tellMoves(writeLog(tx, callerOf(event), { action: "jornada_deleted", details: { jornada: name } }));
  });
}
