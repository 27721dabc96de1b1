import { execute, selectNumber, selectText } from "../platform/sql";

// Which member each of the provider's people is. They are kept in PocketBase's own table, and go with their member.

/** PocketBase's name for any OpenID Connect provider. */
export const SSO_PROVIDER = "oidc";

const LINK = `
  REPLACE INTO _externalAuths (collectionRef, recordRef, provider, providerId, created, updated)
  SELECT id, {:memberId}, '${SSO_PROVIDER}', {:key}, strftime('%Y-%m-%d %H:%M:%fZ'), strftime('%Y-%m-%d %H:%M:%fZ')
  FROM _collections WHERE name = 'users'`;

/** Empty in a pool with no single sign-on. */
export function ssoIssuer(): string {
  return $os.getenv("QUINIELA_OIDC_ISSUER");
}

/** Another provider may give the same subject to someone else. */
const keyOf = (subject: string) => `${ssoIssuer()} ${subject}`;

/** Empty if there is none. */
export function memberLinkedTo(app: App, subject: string): string {
  const sql = "SELECT recordRef FROM _externalAuths WHERE providerId = {:key}";
  return selectText(app, sql, { key: keyOf(subject) });
}

export function isLinked(app: App, memberId: string): boolean {
  const sql = "SELECT instr(providerId, {:prefix}) FROM _externalAuths WHERE recordRef = {:memberId}";
  return selectNumber(app, sql, { memberId, prefix: keyOf("") }) === 1;
}

/** It takes the place of the member's last. */
export function linkSso(tx: App, memberId: string, subject: string): void {
  execute(tx, LINK, { memberId, key: keyOf(subject) });
}

export function unlinkSso(tx: App, memberId: string): void {
  execute(tx, "DELETE FROM _externalAuths WHERE recordRef = {:memberId}", { memberId });
}
