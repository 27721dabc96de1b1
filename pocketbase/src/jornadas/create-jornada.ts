import { closeJornada, type Jornada, parseJornada } from "@quiniela/domain";
import { callerOf } from "../access";
import { readFields } from "../platform/read-body";
import { newRecordId } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { assertRoomForJornada } from "../stored/jornadas";
import { findWritableSeason } from "../stored/seasons";
import { writeLog } from "../write-log";
import { assertNameFree } from "./assert-name-free";
import { identifyMatches } from "./identify-matches";
import { settleJornada } from "./save-jornada";

export function createJornada(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { record } = event;
    const season = findWritableSeason(tx, record.getString("seasonId"));
    const draft = parseJornada(readFields(event), season.ruleset.types, season.lock);
    const jornada: Jornada = {
      ...draft,
      // Caches and devices know a jornada by its id and revision, so no request may bring an old id back.
      id: newRecordId(),
      seasonId: season.id,
      names: null,
      lock: season.lock,
      isClosed: false,
      matches: identifyMatches(tx, draft.matches, []),
      revision: 0,
      sheetHash: "",
      reopened: null,
    };
    assertNameFree(tx, jornada);
    assertRoomForJornada(tx, season.id);

    settleJornada(tx, record, record.getBool("isClosed") ? closeJornada(jornada) : jornada);
    proceed();
    writeLog(tx, callerOf(event), { action: "jornada_created", details: { jornada: jornada.name } });
  });
}
