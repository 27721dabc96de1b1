import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { gunzipSync } from "node:zlib";

/** As many as there are players in the pool that the targets are set for. */
const MOST_SOCKETS = 1000;

interface Options {
  readonly token?: string;
  readonly body?: unknown;
}

/** A reply is unpacked only when asked for, which keeps that work out of a timing. */
export interface Reply {
  readonly bytes: Buffer;
  text(): string;
  json<T>(): T;
}

/** A 503, with the wait that it asks for. */
export class Busy extends Error {
  constructor(readonly waitMs: number) {
    super("The server is busy.");
  }
}

/** Sends `"METHOD /path"`, and rejects unless the answer is a success. */
export type Http = (route: string, options?: Options) => Promise<Reply>;

/** Far lighter than `fetch`, which matters on a machine that also runs the server. */
export function createHttp(url: string): Http {
  const agent = new Agent({ keepAlive: true, maxSockets: MOST_SOCKETS });
  return async (route, { token = "", body } = {}) => {
    const [method, path] = route.split(" ");
    const headers = { authorization: token, "content-type": "application/json", "accept-encoding": "gzip" };
    const sent = request(url + path, { agent, method, headers }).end(JSON.stringify(body));
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const chunks: Buffer[] = [];
    response.on("data", (chunk: Buffer) => chunks.push(chunk));
    await once(response, "end");

    if (response.statusCode === 503) throw new Busy(Number(response.headers["retry-after"]) * 1000);
    const bytes = Buffer.concat(chunks);
    const text = () => String(response.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes);
    if (Number(response.statusCode) >= 300) throw new Error(`${route}: ${response.statusCode} ${text()}`);
    return { bytes, text, json: <T>() => JSON.parse(text()) as T };
  };
}
