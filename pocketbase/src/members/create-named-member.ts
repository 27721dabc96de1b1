import { memberFromRecord } from "@quiniela/api";
import { DEFAULT_LANGUAGE, type Member, parseName, visibleIn } from "@quiniela/domain";
import { assign, newRecord } from "../platform/records";
import { touchRoster } from "../seasons/roster";
import { accountOf, assertRoomForMember } from "../stored/accounts";

/** It starts as a bcrypt hash does, so PocketBase stores it as it is, and no password can match it. */
const NO_PASSWORD = "$2-unclaimed";

/**
 * Adds a player who has no address or password, and so signs in only by a link.
 * The surname may be empty. The caller writes the log.
 */
export function createNamedMember(tx: App, name: { firstName: unknown; lastName?: unknown }): Member {
  assertRoomForMember(tx);
  const hasSurname = typeof name.lastName === "string" && visibleIn(name.lastName) !== "";
  const user = assign(newRecord(tx, "users"), {
    firstName: parseName(name.firstName, "firstName"),
    lastName: hasSurname ? parseName(name.lastName, "lastName") : "",
    language: DEFAULT_LANGUAGE,
  });
  user.setRaw("password", NO_PASSWORD);
  tx.saveNoValidate(user);
  touchRoster(tx);
  return memberFromRecord(accountOf(user));
}

export function hasPassword(user: StoredRecord): boolean {
  return user.getString("password:hash") !== NO_PASSWORD;
}
