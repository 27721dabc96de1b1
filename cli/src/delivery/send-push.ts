import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { type Delivered, type OutgoingPush, pushServiceOf } from "@quiniela/api/internal";
import { generateRequestDetails, type RequestDetails } from "web-push";

export { generateVAPIDKeys as makePushKeys } from "web-push";

/** Services want a contact, and Apple's refuses one that is not public. */
const NO_CONTACT = "mailto:postmaster@example.com";

const REASONS = { 404: "gone", 410: "gone", 429: "busy" } as const;

/** Resolves once the push service has taken the message, or with why it has not. A redirect is a refusal. */
export async function sendPush(
  own: string | undefined,
  push: OutgoingPush,
  signal: AbortSignal,
): Promise<Delivered> {
  const service = pushServiceOf(push.to.endpoint, own);
  const sealed = service && seal(push);
  if (!sealed) return { failure: { reason: "gone" } };
  try {
    // The library's own sending has no limit on a reply's time or size.
    const sending = request(sealed.endpoint, { method: "POST", headers: sealed.headers, signal });
    const [reply] = (await once(sending.on("error", () => undefined).end(sealed.body), "response")) as [
      IncomingMessage,
    ];
    const { statusCode = 0, headers } = reply.resume();
    if (statusCode >= 200 && statusCode < 300) return {};
    const reason = REASONS[statusCode as keyof typeof REASONS] ?? (statusCode < 500 ? "refused" : "busy");
    return {
      failure: { reason, detail: `${service} answered ${statusCode}` },
      retryAfterMs: millisecondsOf(headers["retry-after"] ?? ""),
    };
  } catch (error) {
    const cause = signal.aborted ? "no answer in time" : (error as NodeJS.ErrnoException).code;
    return { failure: { reason: "unreachable", detail: `${service}: ${cause}` } };
  }
}

/** Undefined if the device's key is no point of the curve, so that nothing can ever be encrypted for it. */
function seal({ to, payload, seconds, keys, poolUrl }: OutgoingPush): RequestDetails | undefined {
  const subject = /^https:\/\/[^/]+\./.test(poolUrl) ? poolUrl : NO_CONTACT;
  try {
    return generateRequestDetails(to, payload, { TTL: seconds, vapidDetails: { subject, ...keys } });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_CRYPTO_ECDH_INVALID_PUBLIC_KEY") return undefined;
    throw error;
  }
}

/** `Retry-After` is a number of seconds or a date. */
function millisecondsOf(retryAfter: string): number | undefined {
  const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isFinite(wait) ? wait : undefined;
}
