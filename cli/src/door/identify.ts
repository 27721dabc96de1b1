import { createHmac, timingSafeEqual } from "node:crypto";
import { DOOR_PATHS } from "@quiniela/api/internal";
import { isObject } from "@quiniela/domain";
import { LRUCache } from "lru-cache";
import { askTogether } from "../http/ask-together";
import type { Upstream } from "./upstream";

const TOKEN = /^(?:bearer )?([\w-]{1,100}\.([\w-]{1,500}))\.([\w-]{43})$/i;
const ID = /^\w{1,40}$/;

/** How long a removed member, or an old password's token, may keep its place in the queue. */
const KEY_LIFETIME_MS = 60_000;
const LOOKUP_GAP_MS = 20;

/** Resolves to the id of the member whose token this is, if it is a good one. */
export type Identify = (authorization: string | undefined) => Promise<string | undefined>;

/**
 * Checks a token's signature at the door, so that a made-up one gains no priority and costs the server next to
 * nothing. This decides only the place in the queue: the server checks every token again.
 */
export function createIdentify(upstream: Upstream): Identify {
  const keys = new LRUCache<string, string>({ ttl: KEY_LIFETIME_MS, ttlAutopurge: true });
  const wanted = new Set<string>();
  const lookUp = askTogether(async () => {
    const ids = [...wanted];
    wanted.clear();
    const found = await upstream.ask<Record<string, string>>(DOOR_PATHS.signingKeys, { ids });
    for (const [id, key] of Object.entries(found)) keys.set(id, key);
  }, LOOKUP_GAP_MS);

  return async (authorization = "") => {
    const [, signed = "", payload = "", signature = ""] = TOKEN.exec(authorization) ?? [];
    const id = signed && claimedId(payload);
    if (!id) return undefined;
    const isSigned = () => {
      const key = keys.get(id);
      const right = key && createHmac("sha256", key).update(signed).digest();
      return right && timingSafeEqual(right, Buffer.from(signature, "base64url"));
    };
    if (isSigned()) return id;
    // The member may be new to the door, or have a new password.
    wanted.add(id);
    await lookUp();
    return isSigned() ? id : undefined;
  };
}

function claimedId(payload: string): string | undefined {
  try {
    const claims: unknown = JSON.parse(Buffer.from(payload, "base64url").toString());
    if (!isObject(claims) || Number(claims.exp) * 1000 <= Date.now()) return undefined;
    return typeof claims.id === "string" && ID.test(claims.id) ? claims.id : undefined;
  } catch {
    return undefined;
  }
}
