import { type Account, fullName, Refusal, readingOf } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { currentMembers } from "../seasons/roster";
import { writeLog } from "../write-log";
import { createNamedMember } from "./create-named-member";

/** Adds a player by name. Their name is all that tells them apart, so it must be new. */
export function addMember(event: RequestEvent, admin: Account): void {
  const { firstName, lastName } = readBody(event);
  const added = inTransaction(event.app, (tx) => {
    const members = currentMembers(tx);
    const member = createNamedMember(tx, { firstName, lastName });
    const name = readingOf(fullName(member));
    if (members.some((other) => readingOf(fullName(other)) === name)) {
      throw new Refusal("name_taken", { field: "firstName" });
    }
    writeLog(tx, admin, { action: "member_added", details: { member: fullName(member) } });
    return member;
  });
  replyJson(event, added);
}
