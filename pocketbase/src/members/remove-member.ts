import { fullName } from "@quiniela/domain";
import { callerOf } from "../access";
import { saveJornada } from "../jornadas/save-jornada";
import { replyJson } from "../platform/reply";
import { execute, selectList, selectNumber } from "../platform/sql";
import { inRequestTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { assertNotLastAdmin, findAccount } from "../stored/accounts";
import { dropLeaversAnswers } from "../stored/answers";
import { findJornadas } from "../stored/jornadas";
import { writeLog } from "../write-log";

const RUNNING_SHEETS = `
  SELECT json_quote(jornadas.id) AS item FROM jornadas JOIN seasons ON seasons.id = seasonId
  WHERE sheetHash != '' AND NOT isFinished
    AND EXISTS (SELECT 1 FROM predictions WHERE jornadaId = jornadas.id AND playerId = {:id})`;

const RUNNING_PICKS = `
  SELECT count(*) FROM predictions JOIN jornadas ON jornadas.id = jornadaId JOIN seasons ON seasons.id = seasonId
  WHERE playerId = {:id} AND NOT isFinished`;

/** Says what a removal would take from the current season. */
export function previewRemoval(event: RequestEvent): void {
  const { id } = findAccount(event.app, event.request.pathValue("id"));
  replyJson(event, { picks: selectNumber(event.app, RUNNING_PICKS, { id }) });
}

/** Takes a member, their picks and their answers out of the pool. A finished season keeps its own. */
export function removeMember(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { id } = event.record;
    const member = findAccount(tx, id);
    assertNotLastAdmin(tx, member);

    const picked = findJornadas(tx, selectList<string>(tx, RUNNING_SHEETS, { id }));
    execute(tx, "DELETE FROM predictions WHERE playerId = {:id}", { id });
    for (const jornada of picked) saveJornada(tx, { ...jornada, sheetHash: "" });
    proceed();

    dropLeaversAnswers(tx);
    touchRoster(tx);
    writeLog(tx, callerOf(event), { action: "member_removed", details: { member: fullName(member) } });
  });
}
