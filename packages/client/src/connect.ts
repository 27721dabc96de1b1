import PocketBase from "pocketbase";
import { type Auth, createAuth } from "./auth";
import type { DeviceStorage } from "./pool/memory";
import { type OpenPool, openPool } from "./pool/open-pool";

export interface Connection extends Auth {
  /** Resolves once the signed-in member's pool is known, which from then on keeps itself current. */
  readonly openPool: () => Promise<OpenPool>;
}

/**
 * The one connection to the pool's server. In a browser the sign-in is kept in `localStorage`.
 * With `storage` the pool is remembered too, for as long as that sign-in lasts.
 */
export function connect(url: string, storage?: DeviceStorage): Connection {
  const pb = new PocketBase(url);
  const auth = createAuth(pb);
  auth.memberId.subscribe(() => storage?.clear());
  return { ...auth, openPool: () => openPool(pb, auth, storage) };
}
