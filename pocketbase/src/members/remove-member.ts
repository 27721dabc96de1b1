import { fullName } from "@quiniela/domain";
import { callerOf } from "../access";
import { replyJson } from "../platform/reply";
import { selectNumber } from "../platform/sql";
import { inRequestTransaction } from "../platform/transaction";
import { assertNotLastAdmin, findAccount } from "../stored/accounts";
import { keepDeletion } from "../stored/deletions";
import { writeLog } from "../write-log";
import { dropMember } from "./drop-member";

const RUNNING_PICKS = `
  SELECT count(*) FROM predictions JOIN jornadas ON jornadas.id = jornadaId JOIN seasons ON seasons.id = seasonId
  WHERE playerId = {:id} AND NOT isFinished`;

/** Says what a removal would take from the current season. */
export function previewRemoval(event: RequestEvent): void {
  const { id } = findAccount(event.app, event.request.pathValue("id"));
  replyJson(event, { picks: selectNumber(event.app, RUNNING_PICKS, { id }) });
}

export function removeMember(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { id } = event.record;
    const member = findAccount(tx, id);
    assertNotLastAdmin(tx, member);
    keepDeletion(tx, { id, kind: "member", name: fullName(member) });
    dropMember(tx, id, proceed);
    writeLog(tx, callerOf(event), { action: "member_removed", details: { member: fullName(member) } });
  });
}
