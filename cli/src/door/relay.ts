import type { ServerResponse } from "node:http";
import { createRoom } from "./room";
import { type Arrived, endToEnd, type Upstream } from "./upstream";

const MOST_UNREAD = 200;

/** Passes a request to the server, and its reply back. It resolves with the head, so a slow reader holds up nobody. */
export type Relay = (arrived: Arrived, response: ServerResponse) => Promise<void>;

export function createRelay(upstream: Upstream): Relay {
  const unread = createRoom(MOST_UNREAD);
  return async (arrived, response) => {
    const reply = await upstream.pass(arrived);
    if (response.destroyed) return void reply.destroy();
    unread.enter(reply);
    response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers)).on("close", () => reply.destroy());
    reply.pipe(response);
    reply.on("close", () => {
      unread.leave(reply);
      if (!reply.readableEnded) response.destroy();
    });
  };
}
