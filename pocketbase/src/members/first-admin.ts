import { type Account, DEFAULT_LANGUAGE, normalizeEmail, Refusal } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { assign, newRecord } from "../platform/records";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { accountOf, countAdmins, findUserByEmail } from "../stored/accounts";
import { unlinkSso } from "../stored/sso-links";
import { logRoles } from "./update-member";

export function checkSetupLink(event: RequestEvent): void {
  assertSetupLink(event.app, readBody(event).token);
  event.noContent(204);
}

/** Makes the caller the pool's first admin. */
export function claimSetupLink(event: RequestEvent, caller: Account): void {
  const { token } = readBody(event);
  const admin = inTransaction(event.app, (tx) => {
    assertSetupLink(tx, token);
    if (!caller.email) throw new Refusal("member_unclaimed");
    const promoted = promote(tx, tx.findRecordById("users", caller.id));
    logRoles(tx, caller, promoted);
    return promoted;
  });
  replyJson(event, admin);
}

/** Makes the first admin of an unattended install. */
export function createConfiguredAdmin(app: App): void {
  const email = normalizeEmail($os.getenv("QUINIELA_ADMIN_EMAIL"));
  if (!email || countAdmins(app) > 0) return;
  try {
    inTransaction(app, (tx) => {
      const user =
        findUserByEmail(tx, email) ??
        assign(newRecord(tx, "users"), { email, firstName: "Admin", language: DEFAULT_LANGUAGE });
      // Anyone could have registered the address, so the password is set even on an existing account.
      promote(tx, assign(user, { password: $os.getenv("QUINIELA_ADMIN_PASSWORD") }));
      unlinkSso(tx, user.id);
    });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    console.error(`Check QUINIELA_ADMIN_EMAIL and QUINIELA_ADMIN_PASSWORD, which make no admin: ${cause}`);
    $os.exit(1);
  }
}

export function isSetupToken(app: App, token: unknown): boolean {
  const expected = $os.getenv("QUINIELA_SETUP_TOKEN");
  const matches = expected !== "" && typeof token === "string" && $security.equal(token, expected);
  return matches && countAdmins(app) === 0;
}

function assertSetupLink(app: App, token: unknown): void {
  if (!isSetupToken(app, token)) throw new Refusal("setup_link_invalid");
}

function promote(tx: App, user: StoredRecord): Account {
  tx.save(assign(user, { isAdmin: true }));
  touchRoster(tx);
  return accountOf(user);
}
