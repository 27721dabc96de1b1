import type { ServerResponse } from "node:http";
import { createRoom } from "./room";
import { type Arrived, endToEnd, type Upstream } from "./upstream";

const MOST_UNREAD = 200;

/** Passes a request to the server, and its reply back. It resolves to the status at once, so a slow reader holds up nobody. */
export type Relay = (arrived: Arrived, response: ServerResponse) => Promise<number>;

export function createRelay(upstream: Upstream): Relay {
  const unread = createRoom(MOST_UNREAD);
  return async (arrived, response) => {
    const reply = await upstream.pass(arrived);
    const status = reply.statusCode ?? 502;
    if (response.destroyed) {
      reply.destroy();
      return status;
    }
    unread.enter(reply);
    response.writeHead(status, endToEnd(reply.headers)).on("close", () => reply.destroy());
    reply.pipe(response);
    reply.on("close", () => {
      unread.leave(reply);
      if (!reply.readableEnded) response.destroy();
    });
    return status;
  };
}
