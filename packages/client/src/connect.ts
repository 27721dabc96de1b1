import PocketBase from "pocketbase";
import { type Auth, createAuth } from "./auth";
import { type Device, type OpenReplica, openReplica } from "./open-replica";

export interface Connection extends Auth {
  /** Resolves once the signed-in member's replica is filled, which from then on keeps itself current. */
  readonly openReplica: () => Promise<OpenReplica>;
}

/** The one connection to the pool's server. In a browser the sign-in is kept in `localStorage`. */
export function connect(url: string, device: Device): Connection {
  const pb = new PocketBase(url);
  const auth = createAuth(pb, device.drafts);
  auth.memberId.subscribe(() => device.replica?.clear());
  return { ...auth, openReplica: () => openReplica(pb, auth, device) };
}
