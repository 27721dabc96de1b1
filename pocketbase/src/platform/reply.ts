const JSON_TYPE = "application/json";

/** A text, and a name for it that changes whenever it does. */
export interface Versioned {
  readonly version: string;
  readonly text: string;
}

export function setHeaders(event: RequestEvent, headers: Readonly<Record<string, string>>): void {
  const target = event.response.header();
  for (const [name, value] of Object.entries(headers)) target.set(name, value);
}

export function replyJson(event: RequestEvent, body: object): void {
  replyJsonText(event, JSON.stringify(body));
}

export function replyJsonText(event: RequestEvent, text: string, status = 200): void {
  setHeaders(event, { "Content-Type": JSON_TYPE, "Cache-Control": "no-store" });
  event.string(status, text);
}

/**
 * Replies with a text that the browser may keep: for ever if the address names this very version,
 * and otherwise until it has asked again.
 */
export function replyVersioned(
  event: RequestEvent,
  { version, text }: Versioned,
  { type = JSON_TYPE, requestedVersion = "" } = {},
): void {
  const caching = requestedVersion === version ? "private, max-age=31536000, immutable" : "private, no-cache";
  setHeaders(event, {
    "Content-Type": type,
    "Cache-Control": caching,
    ETag: `W/"${version}"`,
  });
  if (event.request.header.get("If-None-Match").includes(`"${version}"`)) event.noContent(304);
  else event.string(200, text);
}

export function hashOf(text: string): string {
  return $security.sha256(text).slice(0, 16);
}
