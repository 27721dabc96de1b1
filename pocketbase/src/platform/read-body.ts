import { isObject, Refusal } from "@quiniela/domain";

type Body = Record<string, unknown>;

/** A body that comes in chunks meets its limit only as it is read, and not every route reads one. */
export function assertBodyFits({ request }: RequestEvent): void {
  if (request.contentLength >= 0) return;
  toString(request.body);
  request.body.reread();
}

/** A request's JSON object. */
export function readBody(event: RequestEvent): Body {
  const text = toString(event.request.body);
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
