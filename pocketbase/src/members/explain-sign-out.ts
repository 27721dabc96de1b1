import type { SignOutReply } from "@quiniela/api";
import { isObject, Refusal } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { selectNumber } from "../platform/sql";

/**
 * Says why a token was refused. The key that signed it is gone, so its claims are taken on trust, and all that
 * anyone can learn is whether an id that they already have is still a member's.
 */
export function explainSignOut(event: RequestEvent): void {
  const { id, exp } = claimsOf(readBody(event).token);
  if (typeof id !== "string" || typeof exp !== "number")
    throw new Refusal("invalid_body", { field: "token" });
  const isMember = selectNumber(event.app, "SELECT count(*) FROM users WHERE id = {:id}", { id }) > 0;
  const ofMember = exp * 1000 <= Date.now() ? "expired" : "credentials";
  replyJson(event, { reason: isMember ? ofMember : "removed" } satisfies SignOutReply);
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
