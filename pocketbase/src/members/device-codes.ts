import { Refusal } from "@quiniela/domain";
import { rereadCaller } from "../access";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { holderOf, signInOf } from "../stored/accounts";
import { limitCodeGuesses } from "./limit-attempts";
import { findLink, issueDeviceCode, type Shown, type StoredLink, spendLink } from "./stored-access-links";

export function createDeviceCode(event: RequestEvent): void {
  const code = inTransaction(event.app, (tx) => issueDeviceCode(tx, rereadCaller(tx, event).id));
  replyJson(event, code);
}

export function checkDeviceCode(event: RequestEvent): void {
  const shown = shownIn(event);
  const { memberId } = limitCodeGuesses(event, () => goodCode(event.app, shown));
  replyJson(event, holderOf(event.app, memberId));
}

/** Signs one more device in, and leaves the others as they are. */
export function spendDeviceCode(event: RequestEvent): void {
  const shown = shownIn(event);
  const signIn = limitCodeGuesses(event, () =>
    inTransaction(event.app, (tx) => {
      const code = goodCode(tx, shown);
      spendLink(tx, code, shown);
      return signInOf(tx.findRecordById("users", code.memberId));
    }),
  );
  replyJson(event, signIn);
}

function shownIn(event: RequestEvent): Shown {
  const { code, attempt } = readBody(event);
  const secret = typeof code === "string" ? code.toUpperCase().replace(/[^A-Z0-9]/g, "") : undefined;
  return { kind: "code", secret, attempt };
}

function goodCode(app: App, shown: Shown): StoredLink {
  const code = findLink(app, shown);
  if (!code) throw new Refusal("device_code_invalid");
  return code;
}
