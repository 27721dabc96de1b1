import { Refusal } from "@quiniela/domain";
import { renewSheet } from "../jornadas/save-jornada";
import { assertNicknameFree } from "../members/assert-nickname-free";
import { spellGroup } from "../members/groups";
import { assign, newRecord } from "../platform/records";
import { touchRoster } from "../seasons/roster";
import { accountOf, assertRoomForMember, findUserByEmail } from "../stored/accounts";
import type { StoredDeletion } from "../stored/deletions";
import { jornadasPickedBy } from "../stored/jornadas";
import { keepOnlyPicksOf } from "../stored/predictions";

/** Their password still works, and so does any device that has not noticed the removal. */
export function restoreMember(tx: App, { password, created, ...fields }: StoredDeletion["row"]): void {
  const user = assign(newRecord(tx, "users"), { ...fields, group: spellGroup(tx, fields.group) });
  // `set` would hash the hash, and ignore the date.
  user.setRaw("password", password);
  user.setRaw("created", created);
  const member = accountOf(user);
  if (findUserByEmail(tx, member.email)) throw new Refusal("email_taken", { field: "email" });
  assertNicknameFree(tx, member);
  assertRoomForMember(tx);
  tx.saveNoValidate(user);

  for (const jornada of jornadasPickedBy(tx, member.id)) {
    keepOnlyPicksOf(tx, jornada);
    renewSheet(tx, jornada);
  }
  touchRoster(tx);
}
