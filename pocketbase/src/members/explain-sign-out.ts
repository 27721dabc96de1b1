import type { SignOutReply } from "@quiniela/api";
import { isObject, Refusal } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { selectText } from "../platform/sql";

/** Only a link ends the sign-ins of a member with no address. */
const CHANGE = "SELECT iif(email = '', 'link', 'credentials') FROM users WHERE id = {:id}";

/**
 * Says why a token was refused. The key that signed it is gone, so its claims are taken on trust, and all that
 * anyone can learn is whether an id that they already have is still a member's, and has an address.
 */
export function explainSignOut(event: RequestEvent): void {
  const { id, exp } = claimsOf(readBody(event).token);
  if (typeof id !== "string" || typeof exp !== "number")
    throw new Refusal("invalid_body", { field: "token" });
  const change = selectText(event.app, CHANGE, { id }) as "link" | "credentials" | "";
  const ofMember = change && (exp * 1000 <= Date.now() ? "expired" : change);
  replyJson(event, { reason: ofMember || "removed" } satisfies SignOutReply);
}

function claimsOf(token: unknown): Record<string, unknown> {
  try {
    const [, payload = ""] = (token as string).split(".");
    const claims: unknown = JSON.parse(Buffer.from(payload, "base64").toString());
    return isObject(claims) ? claims : {};
  } catch {
    return {};
  }
}
