import { createHash } from "node:crypto";
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Rejection } from "./rejection";

export const JSON_TYPE = "application/json";
export const HTML_TYPE = "text/html; charset=utf-8";

/** A reply that is made once, and then sent to everyone as it is. */
export interface Prepared {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  /** Changes whenever the body does. */
  readonly version: string;
  readonly bodies: { readonly identity: Buffer; readonly gzip?: Buffer; readonly br?: Buffer };
}

/** As PocketBase puts on its own replies. */
const COMMON_HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "Cross-Origin-Opener-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Best first. */
const ENCODINGS = ["br", "gzip"] as const;

const compress = promisify(gzip);

export async function prepare(text: string, headers: OutgoingHttpHeaders, status = 200): Promise<Prepared> {
  const identity = Buffer.from(text);
  const version = createHash("sha256").update(identity).digest("hex").slice(0, 16);
  return { status, headers, version, bodies: { identity, gzip: await compress(identity) } };
}

/** Sends the smallest form that the caller takes, or none if it has this version already. */
export function sendPrepared(response: ServerResponse, { status, headers, version, bodies }: Prepared): void {
  const { "accept-encoding": offers = "", "if-none-match": known = "" } = response.req.headers;
  const accepted = acceptedEncodings(offers);
  const encoding = ENCODINGS.find((name) => bodies[name] && accepted.includes(name));
  const body = (encoding && bodies[encoding]) ?? bodies.identity;
  const head: OutgoingHttpHeaders = {
    ...COMMON_HEADERS,
    Vary: "Accept-Encoding",
    ETag: `W/"${version}"`,
    ...headers,
  };
  if (status === 200 && known.includes(`"${version}"`)) return void response.writeHead(304, head).end();
  if (encoding) head["Content-Encoding"] = encoding;
  head["Content-Length"] = body.length;
  response.writeHead(status, head).end(body);
}

/** In the shape of PocketBase's own errors. */
export function sendRejection(
  response: ServerResponse,
  { status, message, retryAfter, data }: Rejection,
): void {
  const body = JSON.stringify({ data, message, status });
  const waiting = retryAfter && { "Retry-After": retryAfter, "Access-Control-Expose-Headers": "Retry-After" };
  sendJson(response, status, body, waiting || {});
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: string,
  headers: OutgoingHttpHeaders = {},
): void {
  response
    .writeHead(status, {
      ...COMMON_HEADERS,
      ...headers,
      "Content-Type": JSON_TYPE,
      "Content-Length": Buffer.byteLength(body),
      "Cache-Control": "no-store",
    })
    .end(body);
}

function acceptedEncodings(offers: string): string[] {
  return offers
    .split(",")
    .filter((offer) => !/q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.replace(/;.*/, "").trim());
}
