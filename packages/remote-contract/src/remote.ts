import type { Host, SlotName, Slots, View } from "./host";

/** Raised only by a change that would break a remote built against the version before. */
export const CONTRACT_VERSION = 1;

/** Marks a remote that has `needs`. A shell too old to check them does not know this number, and so refuses it. */
export const CONTRACT_WITH_NEEDS = 2;

export type SlotViews = { readonly [Name in SlotName]?: View<Slots[Name] & { readonly host: Host }> };

/** A member of the host, such as `outbox` or `pool.questions`. */
export type Need =
  | keyof Host
  | `pool.${keyof Host["pool"]}`
  | `outbox.${keyof Host["outbox"]}`
  | `server.${keyof Host["server"]}`;

/** The default export of the module that a remote exposes as `./remote`. Importing it does nothing. */
export interface Remote {
  readonly kind: "quiniela-remote";
  readonly contract: number;
  readonly slots: SlotViews;
  readonly needs?: readonly Need[];
}

export interface RemoteOptions {
  /** What it uses of the host that release 1.0.0 lacked. A shell that lacks any draws none of its slots, and says why. */
  readonly needs?: readonly Need[];
}

export function defineRemote(slots: SlotViews, { needs }: RemoteOptions = {}): Remote {
  const remote = { kind: "quiniela-remote", contract: CONTRACT_VERSION, slots } as const;
  return needs?.length ? { ...remote, contract: CONTRACT_WITH_NEEDS, needs } : remote;
}
