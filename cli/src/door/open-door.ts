import { setTimeout as sleep } from "node:timers/promises";
import { DOOR_PATHS, type RouteTerms } from "@quiniela/api/internal";
import type { Settings } from "../settings";
import { followIdentity } from "../site/follow-identity";
import { createPublicTables } from "../site/public-tables";
import { createServeSite } from "../site/serve-site";
import { createAnswer } from "./answer";
import { routeFinder } from "./find-route";
import type { Gate } from "./open-gate";
import { openQueues } from "./queues";
import type { Upstream } from "./upstream";

/** The one way in to a pool: it notes when each request arrived, queues it, and serves what is the same for all. */
export interface Door {
  /** Starts to take the gate's requests. */
  open(publicUrl: string): Promise<void>;
  /** Takes no more requests, and resolves once the saves that it had taken are handled. */
  close(): Promise<void>;
}

export function createDoor(settings: Settings, gate: Gate, upstream: Upstream): Door {
  const queues = openQueues(settings.data, (saves) => upstream.save(saves));
  let leaveGate: (() => void) | undefined;

  return {
    async open(publicUrl) {
      const findRoute = routeFinder(await upstream.ask<RouteTerms[]>(DOOR_PATHS.routes));
      const tables = createPublicTables(
        (path, headers) => upstream.send("GET", path, headers),
        queues.visitors,
      );
      const identity = await followIdentity(() => upstream.ask(DOOR_PATHS.identity));
      const serveSite = createServeSite(settings, publicUrl, tables, identity);
      leaveGate = gate.leadTo(
        createAnswer({ settings, upstream, queues, findRoute, tables, identity, serveSite }),
      );
    },
    async close() {
      leaveGate?.();
      await queues.drain();
      // The last save's reply is written on the next turn of the loop.
      await sleep(0);
      gate.cutOff();
      upstream.close();
      queues.ledger.close();
    },
  };
}
