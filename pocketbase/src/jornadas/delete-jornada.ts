import { callerOf } from "../members/access";
import { inRequestTransaction } from "../platform/transaction";
import { dropChoices } from "../predictions/order-choices";
import { keepOnlyPicksOf } from "../predictions/stored-predictions";
import { dropSheet } from "../predictions/stored-sheets";
import { findWritableSeason } from "../seasons/stored-seasons";
import { writeLog } from "../write-log";
import { findJornada } from "./stored-jornadas";

export function deleteJornada(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { id, name, seasonId } = findJornada(tx, event.record.id);
    findWritableSeason(tx, seasonId);
    keepOnlyPicksOf(tx, { id, matches: [] });
    dropChoices(tx, id);
    dropSheet(tx, id);
    proceed();
    writeLog(tx, callerOf(event), { action: "jornada_deleted", details: { jornada: name } });
  });
}
