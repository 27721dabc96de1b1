import { type Account, fullName } from "@quiniela/domain";
import { forbid } from "../access";
import { MEMBER_PICTURE, parsePicture } from "../pictures/parse-picture";
import { readBody } from "../platform/read-body";
import { assign } from "../platform/records";
import { hashOf } from "../platform/reply";
import { execute } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { findAccount } from "../stored/accounts";
import { writeLog } from "../write-log";

const STORE = `
  INSERT INTO pictures (memberId, url) VALUES ({:id}, {:url})
  ON CONFLICT (memberId) DO UPDATE SET url = excluded.url`;

/** Only its owner gives a member a picture. */
export function setPicture(event: RequestEvent, { id }: Account): void {
  if (event.request.pathValue("id") !== id) forbid();
  const url = parsePicture(readBody(event).url, MEMBER_PICTURE);
  const version = hashOf(url);
  inTransaction(event.app, (tx) => {
    if (findAccount(tx, id).picture === version) return;
    execute(tx, STORE, { id, url });
    announce(tx, id, version);
  });
  event.noContent(204);
}

/** An admin may remove anyone's, and the log says so. */
export function removePicture(event: RequestEvent, caller: Account): void {
  const id = event.request.pathValue("id");
  if (id !== caller.id && !caller.isAdmin) forbid();
  inTransaction(event.app, (tx) => {
    const member = findAccount(tx, id);
    if (!member.picture) return;
    execute(tx, "DELETE FROM pictures WHERE memberId = {:id}", { id });
    announce(tx, id, "");
    if (id !== caller.id)
      writeLog(tx, caller, { action: "picture_removed", details: { member: fullName(member) } });
  });
  event.noContent(204);
}

/** The member's own record names the picture, so everyone hears of a new one as they would of a new name. */
function announce(tx: App, id: string, picture: string): void {
  tx.saveNoValidate(assign(tx.findRecordById("users", id), { picture }));
  touchRoster(tx);
}
