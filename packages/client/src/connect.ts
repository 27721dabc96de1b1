import PocketBase from "pocketbase";
import { type Auth, createAuth } from "./auth";
import { type Device, type OpenPool, openPool } from "./open-pool";

export interface Connection extends Auth {
  /** Resolves once the signed-in member's pool is known, which from then on keeps itself current. */
  readonly openPool: () => Promise<OpenPool>;
}

/** The one connection to the pool's server. In a browser the sign-in is kept in `localStorage`. */
export function connect(url: string, device: Device): Connection {
  const pb = new PocketBase(url);
  const auth = createAuth(pb);
  auth.memberId.subscribe(() => device.pool?.clear());
  return { ...auth, openPool: () => openPool(pb, auth, device) };
}
