import type { AccessLink } from "@quiniela/api";
import { type Account, Refusal } from "@quiniela/domain";
import { LINK_PATHS } from "@quiniela/site";
import { linkTo, newToken } from "../platform/links";
import { execute, selectText } from "../platform/sql";
import { findAccount } from "../stored/accounts";

/** A member holds one link from each origin, so a stranger who asks for mail cannot void an admin's link. */
type Issuer =
  { readonly origin: "mail" | "operator" } | { readonly origin: "admin"; readonly adminId: string };

const HOUR = 3_600_000;
const LIFETIMES = { mail: HOUR, operator: 24 * HOUR, admin: 48 * HOUR, claim: 14 * 24 * HOUR };

const STORE = `
  REPLACE INTO access_links (memberId, hash, origin, adminId, tokenKey, expires)
  SELECT id, {:hash}, {:origin}, {:adminId}, tokenKey, {:expires} FROM users WHERE id = {:id}`;

// PocketBase changes `tokenKey` with the password, which ends every link made before.
const HOLDER = `
  SELECT memberId FROM access_links JOIN users ON users.id = memberId AND users.tokenKey = access_links.tokenKey
  WHERE hash = {:hash} AND expires > {:now}
    AND (origin != 'admin' OR adminId IN (SELECT id FROM users WHERE isAdmin))`;

/** Makes a one-time link that sets a member's password. Only its hash is kept. */
export function issueAccessLink(tx: App, { id, email }: Account, issuer: Issuer): AccessLink {
  const token = newToken();
  const expires = Date.now() + LIFETIMES[email ? issuer.origin : "claim"];
  execute(tx, STORE, { id, adminId: "", ...issuer, hash: $security.sha256(token), expires });
  return { url: linkTo(tx, `${LINK_PATHS.access}#${token}`), expires: new Date(expires).toISOString() };
}

/** The member whose link this is, while it is good. */
export function holderOf(app: App, token: unknown): Account {
  const hash = typeof token === "string" ? $security.sha256(token) : "";
  const id = selectText(app, HOLDER, { hash, now: Date.now() });
  if (!id) throw new Refusal("access_link_invalid");
  return findAccount(app, id);
}

export function dropAccessLinks(tx: App, id: string): void {
  execute(tx, "DELETE FROM access_links WHERE memberId = {:id}", { id });
}
