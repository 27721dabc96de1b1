import type { AccessLink, DeviceCode } from "@quiniela/api";
import { type Account, type Instant, LIMITS } from "@quiniela/domain";
import { LINK_PATHS } from "@quiniela/site";
import { linkTo, newToken } from "../platform/links";
import { execute, selectJson } from "../platform/sql";

/** A member holds one link from each origin, so a stranger who asks for mail cannot void an admin's link. */
type Issuer =
  { readonly origin: "mail" | "operator" } | { readonly origin: "admin"; readonly adminId: string };

/** What a visitor shows. A device's code only signs in, and so never passes for a link. */
export interface Shown {
  readonly kind: "link" | "code";
  readonly secret: unknown;
  /** The device's own secret. Having spent a link or a code with it, that device alone can ask again. */
  readonly attempt: unknown;
}

export interface StoredLink {
  readonly id: string;
  readonly memberId: string;
  readonly isSpent: boolean;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const LIFETIMES = { mail: HOUR, operator: 24 * HOUR, admin: 48 * HOUR, claim: 14 * 24 * HOUR };

/** It leaves out the signs that look alike: 0 and O, and 1, I and L. */
const CODE_PATTERN = "[2-9A-HJKMNP-Z]{8}";
const SHORTEST_ATTEMPT = 16;

const STORE = `
  REPLACE INTO access_links (memberId, hash, origin, adminId, tokenKey, expires)
  SELECT id, {:hash}, {:origin}, {:adminId}, tokenKey, {:expires} FROM users WHERE id = {:id}`;

// PocketBase changes `tokenKey` with the password, which ends every link made before.
const FIND = `
  SELECT json_object('id', access_links.id, 'memberId', memberId, 'hash', hash)
  FROM access_links JOIN users ON users.id = memberId AND users.tokenKey = access_links.tokenKey
  WHERE hash IN ({:fresh}, {:spent}) AND expires > {:now} AND iif(origin = 'device', 'code', 'link') = {:kind}
    AND (origin != 'admin' OR adminId IN (SELECT id FROM users WHERE isAdmin))`;

const KEEP_FOR_REPEAT = `
  UPDATE access_links SET hash = {:hash}, tokenKey = (SELECT tokenKey FROM users WHERE id = memberId)
  WHERE id = {:id}`;

/** Makes a one-time link into a member's account. Only its hash is kept. */
export function issueAccessLink(tx: App, { id, email }: Account, issuer: Issuer): AccessLink {
  const token = newToken();
  const isFirst = !email && !tx.findRecordById("users", id).getBool("hasUsedLink");
  const expires = store(tx, id, token, issuer, LIFETIMES[isFirst ? "claim" : issuer.origin]);
  return { url: linkTo(tx, `${LINK_PATHS.access}#${token}`), expires };
}

/** Makes a code that signs one more device in, in place of the member's last. */
export function issueDeviceCode(tx: App, id: string): DeviceCode {
  const code = $security.randomStringByRegex(CODE_PATTERN);
  const expires = store(tx, id, code, { origin: "device" }, LIMITS.deviceCodeMinutes * MINUTE);
  return { code, url: linkTo(tx, `${LINK_PATHS.device}#${code}`), expires };
}

/** The link or the code that was shown, while it is good. */
export function findLink(app: App, shown: Shown): StoredLink | undefined {
  if (typeof shown.secret !== "string") return undefined;
  const spent = spentHashOf(shown);
  const params = { kind: shown.kind, fresh: $security.sha256(shown.secret), spent, now: Date.now() };
  const found = selectJson<{ id: string; memberId: string; hash: string }>(app, FIND, params);
  return found && { id: found.id, memberId: found.memberId, isSpent: found.hash === spent };
}

/** Call it after saving the member, since a repeat is good only under their new `tokenKey`. */
export function spendLink(tx: App, { id }: StoredLink, shown: Shown): void {
  const hash = spentHashOf(shown);
  if (hash) execute(tx, KEEP_FOR_REPEAT, { id, hash });
  else execute(tx, "DELETE FROM access_links WHERE id = {:id}", { id });
}

function store(
  tx: App,
  id: string,
  secret: string,
  issuer: { readonly origin: string },
  lifetime: number,
): Instant {
  const expires = Date.now() + lifetime;
  execute(tx, STORE, { id, adminId: "", ...issuer, hash: $security.sha256(secret), expires });
  return new Date(expires).toISOString();
}

/** No token hashes to this, so whoever has used a link cannot make a second of it to hand on. */
function spentHashOf({ secret, attempt }: Shown): string {
  if (typeof attempt !== "string" || attempt.length < SHORTEST_ATTEMPT) return "";
  return `spent ${$security.sha256(JSON.stringify([secret, attempt]))}`;
}
