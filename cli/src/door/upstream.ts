import { Agent, type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { json } from "node:stream/consumers";
import { doorHeaders } from "@quiniela/domain";

/** These are about one connection, and the door has already taken the whole body. */
const HOP_BY_HOP = new Set([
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
}

/** PocketBase. Each call resolves when the head of its reply has come, and owes nothing to the caller's connection. */
export interface Upstream {
  pass(arrived: Arrived): Promise<IncomingMessage>;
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

  function send(method = "GET", path = "/", headers: OutgoingHttpHeaders, body?: Buffer | string) {
    return new Promise<IncomingMessage>((resolve, reject) => {
      request({ agent, host: "127.0.0.1", port, method, path, headers }, resolve).on("error", reject).end(body);
    });
  }

  return {
    pass: ({ request: { method, url, headers }, body, arrival, address }) =>
      send(
        method,
        url,
        { ...endToEnd(headers),
        // The head of a stream's reply looks like the whole of it, while the server goes on holding the connection.
        ...(method === "HEAD" && { connection: "close" }),
        "content-length": body.length, [names.arrival]: arrival, [names.address]: address },
        body,
      ),
    send,
    async ask<T>(path: string, body?: object) {
      const reply = await send(body ? "POST" : "GET", path, { [names.own]: 1 }, JSON.stringify(body));
      const answer = await json(reply);
      if (reply.statusCode !== 200) throw new Error(`The server answered ${path} with ${reply.statusCode}.`);
      return answer as T;
    },
    close: () => agent.destroy(),
  };
}

export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.has(name)));
}
