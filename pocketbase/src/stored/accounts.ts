import type { LinkHolder } from "@quiniela/api";
import { type Account, isLanguage, type Language, LIMITS, normalizeEmail, Refusal } from "@quiniela/domain";
import { replyJsonText } from "../platform/reply";
import { jsonBoolean, selectJson, selectNumber, selectText } from "../platform/sql";

const FIELDS = `'id', id, 'firstName', firstName, 'lastName', lastName,
  'isAdmin', ${jsonBoolean("isAdmin")}, 'isViewer', ${jsonBoolean("isViewer")}, 'nickname', nullif(nickname, ''),
  'group', nullif("group", '')`;

const PICTURE = "'picture', nullif(picture, '')";

/** A patch leaves out whatever is null. */
const objectOf = (...fields: string[]) => `json_patch('{}', json_object(${fields.join()}))`;

/** SQL that makes a `Member` of a row of `users`. */
export const MEMBER = objectOf(FIELDS, PICTURE);
export const MEMBER_WITHOUT_PICTURE = objectOf(FIELDS);
const PRIVATE = "'email', email, 'language', language";
const ACCOUNT = objectOf(FIELDS, PICTURE, PRIVATE);
const LISTED_ACCOUNT = objectOf(
  FIELDS,
  PICTURE,
  PRIVATE,
  "'hasUsedLink', json(iif(hasUsedLink, 'true', NULL))",
);

export function accountOf(record: StoredRecord): Account {
  return {
    id: record.id,
    firstName: record.getString("firstName"),
    lastName: record.getString("lastName"),
    isAdmin: record.getBool("isAdmin"),
    isViewer: record.getBool("isViewer"),
    nickname: record.getString("nickname") || undefined,
    picture: record.getString("picture") || undefined,
    group: record.getString("group") || undefined,
    email: record.getString("email"),
    language: record.getString("language") as Language,
  };
}

export function findAccount(app: App, id: string): Account {
  const account = selectJson<Account>(app, `SELECT ${ACCOUNT} FROM users WHERE id = {:id}`, { id });
  if (!account) throw new Refusal("not_found");
  return account;
}

export function holderOf(app: App, id: string): LinkHolder {
  const { firstName, lastName, email } = findAccount(app, id);
  return { firstName, lastName, email };
}

/** A new token with its record, as PocketBase replies to a sign-in. */
export function signInOf(user: StoredRecord): { readonly token: string; readonly record: unknown } {
  return { token: user.newAuthToken(), record: JSON.parse(toString(user.ignoreEmailVisibility(true))) };
}

export function findUserByEmail(app: App, email: string): StoredRecord | null {
  const id = selectText(app, "SELECT id FROM users WHERE email = {:email} COLLATE NOCASE AND email != ''", {
    email: normalizeEmail(email),
  });
  return id ? app.findRecordById("users", id) : null;
}

export function countAdmins(app: App): number {
  return selectNumber(app, "SELECT count(*) FROM users WHERE isAdmin");
}

export function assertNotLastAdmin(tx: App, member: Account): void {
  if (member.isAdmin && countAdmins(tx) === 1) throw new Refusal("last_admin");
}

export function assertRoomForMember(tx: App): void {
  if (selectNumber(tx, "SELECT count(*) FROM users") >= LIMITS.members) {
    throw new Refusal("pool_full", { limit: LIMITS.members });
  }
}

export function parseEmail(value: unknown): string {
  const email = typeof value === "string" ? normalizeEmail(value) : "";
  if (email === "") throw new Refusal("email_required", { field: "email" });
  return email;
}

export function parseLanguage(value: unknown): Language {
  if (!isLanguage(value)) throw new Refusal("invalid_language", { field: "language" });
  return value;
}

export function getAccounts(event: RequestEvent): void {
  const sql = `SELECT json_object('accounts', json_group_array(${LISTED_ACCOUNT})) FROM users`;
  replyJsonText(event, selectText(event.app, sql));
}
