// What the `quiniela` command, as the front door, and the server behind it agree on.
import type { Identity, LogoUrls } from "@quiniela/identity";

/**
 * The headers in which the door vouches for a request. Their names hold a key that is new at each start
 * and known to those two alone, so no caller can write one, not even from the same machine.
 */
export function doorHeaders(key: string): Readonly<Record<"arrival" | "address" | "keyed" | "own", string>> {
  return {
    arrival: `x-arrival-${key}`,
    address: `x-address-${key}`,
    keyed: `x-keyed-${key}`,
    own: `x-door-${key}`,
  };
}

/** What only the door may ask of the server. */
export const DOOR_PATHS = {
  routes: "/door/routes",
  signingKeys: "/door/signing-keys",
  identity: "/door/identity",
  firstWrite: "/door/first-write",
  settleWrite: "/door/settle-write",
  saves: "/door/saves",
} as const;

/** The reply of `DOOR_PATHS.identity`. Each is left out unless the pool has chosen it. */
export interface ChosenIdentity {
  readonly identity?: Identity;
  readonly logo?: LogoUrls;
}

/** A write with an `Idempotency-Key`. All but `owner` are digests made with that key. */
export interface KeyedWrite {
  /** Of the member, whose key it is. A visitor's is `twin`. */
  readonly name: string;
  /** Of the request and its token. It finds the repeat of a write that ended its own sign-in. */
  readonly twin: string;
  /** Of the method, the address and the body. */
  readonly request: string;
  /** The member's id, or empty. */
  readonly owner: string;
}

/** The reply of `DOOR_PATHS.firstWrite`, for a key that has had its effect. */
export interface FirstWrite extends Pick<KeyedWrite, "request"> {
  /** Sealed with the key. It is empty if the server stopped or failed between the commit and the reply. */
  readonly reply: string;
}

/** The most that go to `DOOR_PATHS.saves` together. More would keep the first of them, and other writers, waiting. */
export const SAVES_AT_ONCE = 32;

/** A request for a route in the lane of saves. */
export interface WaitingSave {
  /** The route's `path`, and what the request has for its `{id}`. */
  readonly route: string;
  readonly id: string;
  readonly token: string;
  readonly arrival: number;
  readonly body: string;
}

/** Its body is JSON. */
export interface SaveReply {
  readonly status: number;
  readonly body: string;
}

/** In the data folder. It holds when the oldest save that is not yet handled arrived, or blanks if there is none. */
export const OLDEST_SAVE_FILE = ".oldest-save";

/** In bytes, for PocketBase's own routes. */
export const STOCK_BODY_LIMIT = 256 * 1024;

/** What the door needs to know of one of the pool's routes. */
export interface RouteTerms {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Each `{name}` stands for one segment. */
  readonly path: string;
  /** In bytes. A route that names none takes no body. */
  readonly bodyLimit?: number;
  /** A save is judged by its arrival, and goes first. What hashes a password is slow, and goes last. */
  readonly lane?: "saves" | "passwords";
  /** The door draws the pool's identity into its pages, and reads it again after such a route. */
  readonly changesIdentity?: boolean;
}
