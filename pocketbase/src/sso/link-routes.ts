import type { SsoStatus } from "@quiniela/api";
import type { Account } from "@quiniela/domain";
import { forbid } from "../access";
import { hasPassword } from "../members/create-named-member";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { isLinked, unlinkSso } from "../stored/sso-links";

export function getSsoStatus(event: RequestEvent, { id }: Account): void {
  replyJson(event, {
    isLinked: isLinked(event.app, id),
    hasPassword: hasPassword(event.app.findRecordById("users", id)),
  } satisfies SsoStatus);
}

/** Only a member who has a password to come back by. */
export function removeSsoLink(event: RequestEvent, { id }: Account): void {
  inTransaction(event.app, (tx) => {
    if (!hasPassword(tx.findRecordById("users", id))) forbid();
    unlinkSso(tx, id);
  });
  event.noContent(204);
}
