import { fullName } from "@quiniela/domain";
import { rereadCaller } from "../access";
import { dropMember } from "../members/drop-member";
import { inTransaction } from "../platform/transaction";
import { accountOf, assertNotLastAdmin } from "../stored/accounts";
import { forget } from "../stored/deletions";
import { writeLog } from "../write-log";

/** Unlike a removal by an admin, it keeps nothing for an undo. */
export function deleteAccount(event: RequestEvent): void {
  inTransaction(event.app, (tx) => {
    const member = accountOf(rereadCaller(tx, event));
    assertNotLastAdmin(tx, member);
    forget(tx, member.id);
    dropMember(tx, member.id);
    writeLog(tx, member, { action: "member_left", details: { member: fullName(member) } });
  });
  event.noContent(204);
}
