import {
  type Account,
  assertPasswordFits,
  fullName,
  normalizeEmail,
  parseName,
  parseShortName,
  Refusal,
} from "@quiniela/domain";
import { callerOf, isOperator } from "../access";
import { assign, changedFields } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { accountOf, assertNotLastAdmin, findAccount, parseLanguage } from "../stored/accounts";
import { writeLog } from "../write-log";
import { assertNicknameFree } from "./assert-nickname-free";
import { logGroup, spellGroup } from "./groups";

const NAMES = ["firstName", "lastName", "nickname"] as const;
const ROLES = ["isAdmin", "isViewer"] as const;
const BY_ADMINS = [...ROLES, "group"] as const;
const PROFILE = [...NAMES, "language", "email"] as const;

/** Members edit their own profile and password. Admins change anyone's roles and group, and can take a nickname away. */
export function updateMember(event: RecordEvent): void {
  assertPasswordFits(event.requestEvent.requestInfo().body.password);
  inRequestTransaction(event, (tx, proceed) => {
    const { record } = event;
    const sent = accountOf(record);
    const changed = changedFields(accountOf(record.original()), sent, [...PROFILE, ...BY_ADMINS]);
    assertAllowed(event, changed);

    // The request's copy was read before this transaction, and must not undo what happened since.
    const before = findAccount(tx, record.id);
    const after: Account = Object.assign({}, before, ...changed.map((field) => parseField(tx, sent, field)));
    if (!after.isAdmin) assertNotLastAdmin(tx, before);
    // The last admin has nobody to ask for a link, and `quiniela recover` goes by address.
    if (after.isAdmin && !after.email) throw new Refusal("member_unclaimed");
    if (after.nickname !== before.nickname) assertNicknameFree(tx, after);
    // The picture has routes of its own, so one that is sent here is ignored.
    assign(record, { nickname: "", picture: "", group: "", ...after }).ignoreUnchangedFields(true);
    proceed();

    if (changedFields(before, after, [...NAMES, ...BY_ADMINS]).length > 0) touchRoster(tx);
    // The log knows people by name, so an admin could otherwise act under another's and leave no trace.
    if (before.isAdmin && fullName(before) !== fullName(after)) {
      writeLog(tx, before, { action: "admin_renamed", details: { member: fullName(after) } });
    }
    if (before.nickname && !after.nickname && callerOf(event)?.id !== after.id) {
      writeLog(tx, callerOf(event), { action: "nickname_removed", details: { member: fullName(after) } });
    }
    if (changedFields(before, after, ROLES).length > 0) logRoles(tx, callerOf(event), after);
    if ((before.group ?? "") !== (after.group ?? ""))
      logGroup(tx, callerOf(event), after.group ?? "", [after]);
  });
}

export function logRoles(tx: App, actor: Account | undefined, member: Account): void {
  const { isAdmin, isViewer } = member;
  writeLog(tx, actor, { action: "roles_changed", details: { member: fullName(member), isAdmin, isViewer } });
}

function assertAllowed(event: RecordEvent, changed: readonly string[]): void {
  if (event.record.getBool("emailVisibility")) throw new Refusal("forbidden", { field: "emailVisibility" });
  if (isOperator(event)) return;

  const caller = callerOf(event);
  const allowed: string[] = [
    ...(caller?.id === event.record.id ? [...PROFILE, "password"] : []),
    ...(caller?.isAdmin ? BY_ADMINS : []),
    ...(caller?.isAdmin && !event.record.getString("nickname") ? ["nickname"] : []),
  ];
  const sent = Object.keys(event.requestEvent.requestInfo().body);
  const credentials = sent.some((key) => /password/i.test(key)) ? ["password"] : [];
  const field = [...changed, ...credentials].find((name) => !allowed.includes(name));
  if (field) throw new Refusal("forbidden", { field });
}

function parseField(tx: App, sent: Account, field: keyof Account): Partial<Account> {
  if (field === "firstName" || field === "lastName") return { [field]: parseName(sent[field], field) };
  if (field === "nickname") return { nickname: parseShortName(sent.nickname ?? "", field) };
  if (field === "group") return { group: spellGroup(tx, sent.group ?? "", [sent.id]) };
  if (field === "language") return { language: parseLanguage(sent.language) };
  if (field === "email") return { email: normalizeEmail(sent.email) };
  return { [field]: sent[field] };
}
