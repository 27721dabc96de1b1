import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { SHARED_CACHE_SECONDS } from "@quiniela/api";
import { TABLE_PARAMS } from "@quiniela/domain";
import { LRUCache } from "lru-cache";
import { askTogether } from "../http/ask-together";
import { createLane, type Lane } from "../http/lane";
import { createQuota } from "../http/quota";
import { JSON_TYPE, type Prepared, prepare } from "../http/send";

export const STANDINGS_PATH = "/api/quiniela/standings";

/** Lets a proxy keep a reply for a moment, and has a browser ask each time. */
export const SHARED_CACHING = `public, max-age=0, s-maxage=${SHARED_CACHE_SECONDS}`;

const CHECK_GAP_MS = 50;
const MOST_WAITING = 500;

/** There is no end to groups' and periods' tables. They share this memory, and half of the visitors' lane. */
const CHOSEN_KEPT = { max: 100, maxSize: 16 * 1024 * 1024 };
const CHOSEN_LANE = { width: 2, room: 200, patienceMs: 4000 };

/** The standings that a query asks for, as a visitor gets them, which may be a refusal. */
export type PublicTables = (query: URLSearchParams) => Promise<Prepared>;

type Get = (path: string, headers: OutgoingHttpHeaders) => Promise<IncomingMessage>;

interface Kept {
  readonly tag: string;
  readonly table: Prepared;
}

/**
 * Keeps each public table, and has a crowd share one question to the server: is it still this version? So it is
 * never stale, not even for a moment after it turns private. It is always asked for with no token.
 */
export function createPublicTables(get: Get, visitors: Lane): PublicTables {
  const followed = new Map<string, () => Promise<Prepared>>();
  const waiting = createQuota(MOST_WAITING);
  const chosenLane = createLane(CHOSEN_LANE);
  const seasonTables = new Map<string, Kept>();
  const chosenTables = new LRUCache<string, Kept>({
    ...CHOSEN_KEPT,
    sizeCalculation: ({ table }, path) => path.length + table.bodies.identity.length,
    dispose: (_kept, path, reason) => reason === "evict" && followed.delete(path),
  });

  function follow(path: string, isChosen: boolean): () => Promise<Prepared> {
    const tables = isChosen ? chosenTables : seasonTables;

    async function check(): Promise<Prepared> {
      const kept = tables.get(path);
      const reply = await get(path, { "If-None-Match": kept?.tag ?? "" });
      const [body, status, tag] = [await text(reply), reply.statusCode, reply.headers.etag];
      if (kept && status === 304) return kept.table;
      const headers = {
        "Content-Type": JSON_TYPE,
        "Cache-Control": status === 200 ? SHARED_CACHING : "no-store",
        Vary: "Accept-Encoding, Authorization",
      };
      const table = await prepare(body, headers, status);
      if (status === 200 && tag) tables.set(path, { tag, table });
      else tables.delete(path);
      return table;
    }

    // Nor is there an end to made-up seasons, so only a season's own table that is known to be public skips the queue.
    function checkInTurn(): Promise<Prepared> {
      const arrival = Date.now();
      const asVisitor = () => visitors.run(arrival, check);
      if (isChosen) return chosenLane.run(arrival, asVisitor);
      return tables.has(path) ? check() : asVisitor();
    }

    return askTogether(
      () => checkInTurn().finally(() => tables.has(path) || followed.delete(path)),
      CHECK_GAP_MS,
    );
  }

  return (query) => {
    const choice = TABLE_PARAMS.filter((name) => query.get(name));
    const params = new URLSearchParams({ live: query.get("live") === "1" ? "1" : "" });
    for (const name of ["season", ...choice]) params.set(name, query.get(name) ?? "");
    const path = `${STANDINGS_PATH}?${params.toString()}`;
    return waiting(path, () => {
      const table = followed.get(path) ?? follow(path, choice.length > 0);
      followed.set(path, table);
      return table();
    });
  };
}
