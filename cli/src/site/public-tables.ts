import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { SHARED_CACHE_SECONDS } from "@quiniela/domain";
import { askTogether } from "../http/ask-together";
import type { Lane } from "../http/lane";
import { createQuota } from "../http/quota";
import { JSON_TYPE, type Prepared, prepare } from "../http/send";

export const STANDINGS_PATH = "/api/quiniela/standings";

/** Lets a proxy keep a reply for a moment, and has a browser ask each time. */
export const SHARED_CACHING = `public, max-age=0, s-maxage=${SHARED_CACHE_SECONDS}`;

const CHECK_GAP_MS = 50;
const MOST_WAITING = 500;

/** A season's standings as a visitor gets them, which may be a refusal. An empty id is the current season. */
export type PublicTables = (season: string, isLive: boolean) => Promise<Prepared>;

type Get = (path: string, headers: OutgoingHttpHeaders) => Promise<IncomingMessage>;

/**
 * Keeps each public table, and has a crowd share one question to the server: is it still this version? So it is
 * never stale, not even for a moment after it turns private. It is always asked for with no token.
 */
export function createPublicTables(get: Get, visitors: Lane): PublicTables {
  const tables = new Map<string, () => Promise<Prepared>>();
  const waiting = createQuota(MOST_WAITING);

  function follow(path: string): () => Promise<Prepared> {
    let kept: { readonly tag: string; readonly table: Prepared } | undefined;

    async function check(): Promise<Prepared> {
      const reply = await get(path, { "If-None-Match": kept?.tag ?? "" });
      const [body, status, tag] = [await text(reply), reply.statusCode, reply.headers.etag];
      if (kept && status === 304) return kept.table;
      const caching = status === 200 ? SHARED_CACHING : "no-store";
      const headers = {
        "Content-Type": JSON_TYPE,
        "Cache-Control": caching,
        Vary: "Accept-Encoding, Authorization",
      };
      const table = await prepare(body, headers, status);
      kept = status === 200 && tag ? { tag, table } : undefined;
      return table;
    }

    // There is no end to made-up seasons, so what is not known to be public queues, and is then forgotten.
    return askTogether(
      () => (kept ? check() : visitors.run(Date.now(), check)).finally(() => kept ?? tables.delete(path)),
      CHECK_GAP_MS,
    );
  }

  return (season, isLive) => {
    const path = `${STANDINGS_PATH}?${new URLSearchParams({ season, live: isLive ? "1" : "" }).toString()}`;
    return waiting(path, () => {
      const table = tables.get(path) ?? follow(path);
      tables.set(path, table);
      return table();
    });
  };
}
