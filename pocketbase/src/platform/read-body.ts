import { isObject, Refusal } from "@quiniela/domain";

type Body = Record<string, unknown>;

/** A request's JSON object. */
export function readBody(event: RequestEvent): Body {
  return parseBody(bodyText(event));
}

export function parseBody(text: string): Body {
  let body: unknown;
  try {
    body = JSON.parse(text || "{}");
  } catch {
    throw new Refusal("invalid_body");
  }
  if (!isObject(body)) throw new Refusal("invalid_body");
  return body;
}

/**
 * The fields of a record request as they were sent. PocketBase's own reading is lenient, and takes a date
 * with no zone for UTC, so it serves only for forms, such as the dashboard's.
 */
export function readFields({ requestEvent }: RecordEvent): Body {
  const isJson = requestEvent.request.header.get("Content-Type").startsWith("application/json");
  return isJson ? readBody(requestEvent) : (JSON.parse(toString(requestEvent.requestInfo().body)) as Body);
}

export function queryParam(event: RequestEvent, name: string): string {
  return event.request.url.query().get(name);
}

/** The route's own limit bounds it. With none given, `toString` would cut it short at 16 MB in silence. */
export function bodyText({ request }: RequestEvent): string {
  return toString(request.body, Number.MAX_SAFE_INTEGER);
}
