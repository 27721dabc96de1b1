import {
  Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
} from "node:http";
import { type ClientHttp2Session, connect } from "node:http2";
import type { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import {
  DOOR_PATHS,
  doorHeaders,
  type KeyedWrite,
  type SaveReply,
  type WaitingSave,
} from "@quiniela/api/internal";
import { BUSY } from "../http/rejection";

export const STREAM_PATH = "/api/realtime";

/** These are about one connection, and the door has already taken the whole body. */
const HOP_BY_HOP = new Set([
  ":status",
  "connection",
  "expect",
  "keep-alive",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
]);

/** A caller's request, and what the door vouches for about it. */
export interface Arrived {
  readonly request: IncomingMessage;
  readonly body: Buffer;
  readonly arrival: number;
  readonly address: string;
  readonly keyed?: KeyedWrite;
}

export interface EventStream {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly events: Readable;
}

/** PocketBase. Each call resolves when the head of its reply has come, and owes nothing to the caller's connection. */
export interface Upstream {
  pass(arrived: Arrived): Promise<IncomingMessage>;
  /** Resolves to a reply for each. A fault of their transaction is the reply to all. */
  save(saves: readonly WaitingSave[]): Promise<SaveReply[]>;
  /** Opens an event stream. They all share one connection, by HTTP/2. */
  follow(request: IncomingMessage, address: string): Promise<EventStream>;
  /** Asks as a visitor would. */
  send(method: string, path: string, headers: OutgoingHttpHeaders, body?: string): Promise<IncomingMessage>;
  /** Asks as the door itself. */
  ask<T>(path: string, body?: object): Promise<T>;
  close(): void;
}

export function connectUpstream(port: number, key: string): Upstream {
  const names = doorHeaders(key);
  // The door drops an idle connection long before the server would, so it never writes to one that is closing.
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  let session: ClientHttp2Session | undefined;

  function send(method = "GET", path = "/", headers: OutgoingHttpHeaders, body?: Buffer | string) {
    return new Promise<IncomingMessage>((resolve, reject) => {
      request({ agent, host: "127.0.0.1", port, method, path, headers }, resolve)
        .on("error", reject)
        .end(body);
    });
  }

  return {
    pass({ request: { method, url, headers }, body, arrival, address, keyed }) {
      const vouched = {
        [names.arrival]: arrival,
        [names.address]: address,
        // Its reply is kept, for a repeat that may accept other encodings.
        ...(keyed && { [names.keyed]: JSON.stringify(keyed), "accept-encoding": "identity" }),
      };
      return send(method, url, { ...endToEnd(headers), "content-length": body.length, ...vouched }, body);
    },
    async save(saves) {
      const reply = await send("POST", DOOR_PATHS.saves, { [names.own]: 1 }, JSON.stringify({ saves }));
      const [status = 502, body] = [reply.statusCode, await text(reply)];
      return status === 200 ? (JSON.parse(body) as SaveReply[]) : saves.map(() => ({ status, body }));
    },
    follow({ method, headers: { origin } }, address) {
      if (!session || session.closed || session.destroyed) session = openSession(port);
      const events = session.request({
        ":method": method,
        ":path": STREAM_PATH,
        origin,
        [names.address]: address,
      });
      return new Promise((resolve, reject) => {
        events
          .on("response", (headers) => resolve({ status: Number(headers[":status"]), headers, events }))
          .on("error", () => reject(BUSY))
          .on("close", () => reject(BUSY));
      });
    },
    send,
    async ask<T>(path: string, body?: object) {
      const reply = await send(body ? "POST" : "GET", path, { [names.own]: 1 }, JSON.stringify(body));
      const answer = await json(reply);
      if (reply.statusCode !== 200) throw new Error(`The server answered ${path} with ${reply.statusCode}.`);
      return answer as T;
    },
    close() {
      agent.destroy();
      session?.destroy();
    },
  };
}

/** A result is sent to every stream at once, so the connection needs room for megabytes. */
function openSession(port: number): ClientHttp2Session {
  const session = connect(`http://127.0.0.1:${port}`, { maxSessionMemory: 256 });
  // Its failure ends each of its streams, whose readers then come back.
  return session
    .on("connect", () => session.setLocalWindowSize(2 ** 24))
    .on("error", () => session.destroy());
}

export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.has(name)));
}
