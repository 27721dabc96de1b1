import type { IncomingMessage } from "node:http";
import querystring from "node:querystring";

/** What a request asks for. Its path is decoded as the server does it, where an escaped slash parts nothing. */
export function targetOf({ url = "" }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [, path = "", query] = /^([^?]*)(.*)/s.exec(url) ?? [];
  return { path: querystring.unescape(path.replace(/%2f/gi, "%252F")), query: new URLSearchParams(query) };
}
