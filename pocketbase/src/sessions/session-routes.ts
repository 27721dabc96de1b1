// Safari erases a site's storage, and the token in it, after a week with no visit. It spares a server's cookie.
import { rereadCaller } from "../access";
import { newToken } from "../platform/links";
import { replyJson } from "../platform/reply";
import { execute, selectText } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { signInOf } from "../stored/accounts";
import { readCookie, writeCookie } from "./session-cookie";

/** As long as a token, and the most that a browser grants. */
const LIFETIME_SECONDS = 400 * 24 * 3600;
const MOST_PER_MEMBER = 20;

// PocketBase changes `tokenKey` with the password, and a link changes it too.
const OWNER = `
  SELECT memberId FROM sessions JOIN users ON users.id = memberId AND users.tokenKey = sessions.tokenKey
  WHERE hash = {:hash} AND expires > {:now}`;

const STORE = `
  INSERT INTO sessions (memberId, hash, tokenKey, expires)
  SELECT id, {:hash}, tokenKey, {:expires} FROM users WHERE id = {:id}`;

const DROP_OLDEST = `
  DELETE FROM sessions WHERE id IN
    (SELECT id FROM sessions WHERE memberId = {:id} ORDER BY expires DESC LIMIT -1 OFFSET ${MOST_PER_MEMBER})`;

/** Gives the caller's browser a cookie. One that is theirs already lasts anew, so a lost reply cannot void it. */
export function startSession(event: RequestEvent): void {
  const held = readCookie(event);
  const given = inTransaction(event.app, (tx) => {
    const { id } = rereadCaller(tx, event);
    const secret = ownerOf(tx, held) === id ? held : newToken();
    drop(tx, held);
    execute(tx, STORE, { id, hash: $security.sha256(secret), expires: Date.now() + LIFETIME_SECONDS * 1000 });
    execute(tx, DROP_OLDEST, { id });
    return secret;
  });
  writeCookie(event, given, LIFETIME_SECONDS);
  event.noContent(204);
}

/** Every signed-out visit asks, so having no good cookie is no refusal. */
export function renewSignIn(event: RequestEvent): void {
  const id = ownerOf(event.app, readCookie(event));
  if (id) replyJson(event, signInOf(event.app.findRecordById("users", id)));
  else event.noContent(204);
}

export function endSession(event: RequestEvent): void {
  const held = readCookie(event);
  if (ownerOf(event.app, held)) inTransaction(event.app, (tx) => drop(tx, held));
  if (held) writeCookie(event, "", 0);
  event.noContent(204);
}

function ownerOf(app: App, secret: string): string {
  return selectText(app, OWNER, { hash: $security.sha256(secret), now: Date.now() });
}

function drop(tx: App, secret: string): void {
  execute(tx, "DELETE FROM sessions WHERE hash = {:hash}", { hash: $security.sha256(secret) });
}
