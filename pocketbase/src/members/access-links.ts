import type { LinkHolder } from "@quiniela/api";
import { type Account, assertPasswordFits, fullName, parseName, Refusal } from "@quiniela/domain";
import { forbid } from "../access";
import { readBody } from "../platform/read-body";
import { assign } from "../platform/records";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { accountOf, findAccount, findUserByEmail, parseEmail, parseLanguage } from "../stored/accounts";
import { writeLog } from "../write-log";
import { dropAccessLinks, holderOf, issueAccessLink } from "./stored-access-links";

/** Whoever has the link can take over the account, so every member sees in the log that it was made. */
export function createAccessLink(event: RequestEvent, admin: Account): void {
  const link = inTransaction(event.app, (tx) => {
    const member = findAccount(tx, event.request.pathValue("id"));
    // It would let anyone at an admin's unlocked phone change the password without knowing it.
    if (member.id === admin.id) forbid();
    const action = member.email ? "password_link_made" : "claim_link_made";
    writeLog(tx, admin, { action, details: { member: fullName(member) } });
    return issueAccessLink(tx, member, { origin: "admin", adminId: admin.id });
  });
  replyJson(event, link);
}

export function checkAccessLink(event: RequestEvent): void {
  const { firstName, lastName, email } = holderOf(event.app, readBody(event).token);
  replyJson(event, { firstName, lastName, email } satisfies LinkHolder);
}

/** Sets the holder's password, which signs all their devices out. One who has no address claims their place. */
export function spendAccessLink(event: RequestEvent): void {
  const sent = readBody(event);
  const account = inTransaction(event.app, (tx) => {
    const holder = holderOf(tx, sent.token);
    if (typeof sent.password !== "string") throw new Refusal("invalid_body", { field: "password" });
    assertPasswordFits(sent.password);
    const isClaim = holder.email === "";
    const user = assign(tx.findRecordById("users", holder.id), {
      ...(isClaim && parseClaim(tx, { ...holder, ...sent })),
      password: sent.password,
    });
    assertValid(tx, user);
    tx.save(user);
    dropAccessLinks(tx, holder.id);

    const after = accountOf(user);
    if (isClaim) touchRoster(tx);
    const action = isClaim ? "member_claimed" : "password_link_used";
    writeLog(tx, after, { action, details: { member: fullName(holder) } });
    return after;
  });
  replyJson(event, account);
}

function parseClaim(tx: App, sent: Record<string, unknown>): Partial<Account> {
  const email = parseEmail(sent.email);
  if (findUserByEmail(tx, email)) throw new Refusal("email_taken", { field: "email" });
  return {
    email,
    firstName: parseName(sent.firstName, "firstName"),
    lastName: parseName(sent.lastName, "lastName"),
    language: parseLanguage(sent.language),
  };
}

/** Refuses a bad address or password just as a registration would. */
function assertValid(tx: App, user: StoredRecord): void {
  try {
    tx.validate(user);
  } catch (error) {
    throw new ApiError(400, "", (error as { value: unknown }).value);
  }
}
