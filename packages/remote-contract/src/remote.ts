import type { Host, SlotName, Slots, View } from "./host";

/** Raised only by a change that would break a remote built against the version before. */
export const CONTRACT_VERSION = 1;

export type SlotViews = { readonly [Name in SlotName]?: View<Slots[Name] & { readonly host: Host }> };

/** The default export of the module that a remote exposes as `./remote`. Importing it does nothing. */
export interface Remote {
  readonly kind: "quiniela-remote";
  readonly contract: number;
  readonly slots: SlotViews;
}

export function defineRemote(slots: SlotViews): Remote {
  return { kind: "quiniela-remote", contract: CONTRACT_VERSION, slots };
}
