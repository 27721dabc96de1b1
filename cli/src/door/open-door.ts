import { createServer, type Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { DOOR_PATHS, type RouteTerms } from "@quiniela/api/internal";
import { Rejection } from "../http/rejection";
import { sendRejection } from "../http/send";
import { causeOf } from "../problem";
import type { Settings } from "../settings";
import { followIdentity } from "../site/follow-identity";
import { createPublicTables } from "../site/public-tables";
import { createServeSite } from "../site/serve-site";
import { type Answer, createAnswer } from "./answer";
import { routeFinder } from "./find-route";
import { limitIdlers } from "./limit-idlers";
import { openQueues } from "./queues";
import type { Upstream } from "./upstream";

const MOST_IDLERS = 2500;

/** Longer than a proxy keeps an idle connection, so that the door never closes one as a request sets out on it. */
const IDLE_MS = 5 * 60_000;

/** How a connection to the server, or from a caller, ends early. */
const HANG_UPS = new Set(["ECONNRESET", "ECONNREFUSED", "EPIPE"]);

/** The one way in to a pool: it notes when each request arrived, queues it, and serves what is the same for all. */
export interface Door {
  /** The caller makes it listen. It hangs up on everyone until the door is opened. */
  readonly server: Server;
  open(publicUrl: string): Promise<void>;
  /** Takes no more requests, and resolves once the saves that it had taken are handled. */
  close(): Promise<void>;
}

export function createDoor(settings: Settings, upstream: Upstream): Door {
  const queues = openQueues(settings.data);
  let answer: Answer | undefined;

  const server = createServer({ keepAliveTimeout: IDLE_MS }, (request, response) => {
    if (!answer) return void response.destroy();
    answer(request, response).catch((error: unknown) => {
      if (error instanceof Rejection) return sendRejection(response, error);
      if (!HANG_UPS.has(causeOf(error))) console.error(`A request failed: ${String(error)}`);
      // The server may have done the work, so no status would be true.
      response.destroy();
    });
  });
  server.setTimeout(IDLE_MS);
  limitIdlers(server, MOST_IDLERS);

  return {
    server,
    async open(publicUrl) {
      const findRoute = routeFinder(await upstream.ask<RouteTerms[]>(DOOR_PATHS.routes));
      const tables = createPublicTables(
        (path, headers) => upstream.send("GET", path, headers),
        queues.visitors,
      );
      const identity = await followIdentity(() => upstream.ask(DOOR_PATHS.identity));
      const serveSite = createServeSite(settings.data, publicUrl, tables, identity);
      answer = createAnswer({ settings, upstream, queues, findRoute, tables, identity, serveSite });
    },
    async close() {
      answer = undefined;
      server.close();
      await queues.drain();
      // The last save's reply is written on the next turn of the loop.
      await sleep(0);
      server.closeAllConnections();
      upstream.close();
      queues.ledger.close();
    },
  };
}
