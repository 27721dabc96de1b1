import { type Account, fullName, parseName, Refusal } from "@quiniela/domain";
import { forbid } from "../access";
import { readBody } from "../platform/read-body";
import { assign } from "../platform/records";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { accountOf, findAccount, holderOf, parseLanguage, signInOf } from "../stored/accounts";
import { unlinkSso } from "../stored/sso-links";
import { writeLog } from "../write-log";
import { hasPassword } from "./create-named-member";
import { parseFreeEmail, parsePassword, saveCredentials } from "./credentials";
import { findLink, issueAccessLink, type Shown, type StoredLink, spendLink } from "./stored-access-links";

type Sent = Record<string, unknown>;

/** Whoever has the link can take over the account, so every member sees in the log that it was made. */
export function createAccessLink(event: RequestEvent, admin: Account): void {
  const link = inTransaction(event.app, (tx) => {
    const member = findAccount(tx, event.request.pathValue("id"));
    // It would let anyone at an admin's unlocked phone change the password without knowing it.
    if (member.id === admin.id) forbid();
    const withNoPassword = tx.findRecordById("users", member.id).getBool("hasUsedLink")
      ? "login_link_made"
      : "claim_link_made";
    const action = member.email ? "password_link_made" : withNoPassword;
    writeLog(tx, admin, { action, details: { member: fullName(member) } });
    return issueAccessLink(tx, member, { origin: "admin", adminId: admin.id });
  });
  replyJson(event, link);
}

export function checkAccessLink(event: RequestEvent): void {
  const { memberId } = goodLink(event.app, readBody(event));
  replyJson(event, holderOf(event.app, memberId));
}

/** Signs the holder in and every other device out, so that nobody can use a member's link unnoticed. */
export function spendAccessLink(event: RequestEvent): void {
  const sent = readBody(event);
  const reply = inTransaction(event.app, (tx) => {
    const link = goodLink(tx, sent);
    const user = tx.findRecordById("users", link.memberId);
    const isLinkAlone = sent.password === undefined && sent.email === undefined;
    if (isLinkAlone) letIn(tx, user, link, sent);
    else setPassword(tx, user, link, sent);
    // Whoever held the account before may have linked their own single sign-on to it.
    if (!link.isSpent) unlinkSso(tx, user.id);
    spendLink(tx, link, shownIn(sent));
    return { ...(!isLinkAlone && accountOf(user)), ...signInOf(user) };
  });
  replyJson(event, reply);
}

function letIn(tx: App, user: StoredRecord, { isSpent }: StoredLink, { language }: Sent): void {
  if (user.getString("email") || hasPassword(user)) throw new Refusal("invalid_body", { field: "password" });
  if (isSpent) return;
  const isFirst = !user.getBool("hasUsedLink");
  if (isFirst && language !== undefined) assign(user, { language: parseLanguage(language) });
  user.refreshTokenKey();
  tx.save(assign(user, { hasUsedLink: true }));

  const member = accountOf(user);
  if (isFirst) touchRoster(tx);
  writeLog(tx, member, {
    action: isFirst ? "member_claimed" : "login_link_used",
    details: { member: fullName(member) },
  });
}

/** One who has no address gives that too. */
function setPassword(tx: App, user: StoredRecord, { isSpent }: StoredLink, sent: Sent): void {
  const before = accountOf(user);
  const password = parsePassword(sent.password);
  if (isSpent && user.validatePassword(password)) return;
  if (!before.email) assign(user, parseClaim(tx, { ...before, ...sent }));
  saveCredentials(tx, assign(user, { password }));

  if (!before.email) touchRoster(tx);
  const action = before.email || user.getBool("hasUsedLink") ? "password_link_used" : "member_claimed";
  writeLog(tx, accountOf(user), { action, details: { member: fullName(before) } });
}

function parseClaim(tx: App, sent: Sent): Partial<Account> {
  return {
    email: parseFreeEmail(tx, sent.email),
    firstName: parseName(sent.firstName, "firstName"),
    lastName: parseName(sent.lastName, "lastName"),
    language: parseLanguage(sent.language),
  };
}

function shownIn({ token, attempt }: Sent): Shown {
  return { kind: "link", secret: token, attempt };
}

function goodLink(app: App, sent: Sent): StoredLink {
  const link = findLink(app, shownIn(sent));
  if (!link) throw new Refusal("access_link_invalid");
  return link;
}
