import { assertPasswordFits, Refusal } from "@quiniela/domain";
import { forbid, rereadCaller } from "../access";
import { readBody } from "../platform/read-body";
import { assign } from "../platform/records";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { findUserByEmail, parseEmail, signInOf } from "../stored/accounts";

/** Gives an address and a password to a member who came in by a link. As any new password, it ends their sign-ins. */
export function addCredentials(event: RequestEvent): void {
  const sent = readBody(event);
  const signIn = inTransaction(event.app, (tx) => {
    const user = rereadCaller(tx, event);
    if (user.getString("email")) forbid();
    saveCredentials(
      tx,
      assign(user, { email: parseFreeEmail(tx, sent.email), password: parsePassword(sent.password) }),
    );
    touchRoster(tx);
    return signInOf(user);
  });
  replyJson(event, signIn);
}

export function parseFreeEmail(tx: App, value: unknown): string {
  const email = parseEmail(value);
  if (findUserByEmail(tx, email)) throw new Refusal("email_taken", { field: "email" });
  return email;
}

export function parsePassword(value: unknown): string {
  if (typeof value !== "string") throw new Refusal("invalid_body", { field: "password" });
  assertPasswordFits(value);
  return value;
}

/** Refuses a bad address or password just as a registration would. */
export function saveCredentials(tx: App, user: StoredRecord): void {
  try {
    tx.validate(user);
  } catch (error) {
    throw new ApiError(400, "", (error as { value: unknown }).value);
  }
  tx.save(user);
}
