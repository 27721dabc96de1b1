export type { Account, Jornada, Language, Match, Member, Season } from "@quiniela/domain";
export type { Identity } from "@quiniela/identity";
export { type FederationOptions, federationOptions } from "./federation-options";
export type { Host, Notice, PlacedSlot, SlotName, Slots, View } from "./host";
export type { Choice, DraftPick, Loss, NamedMatch, Outbox, SaveState } from "./outbox";
export type { Pool } from "./pool";
export {
  CONTRACT_VERSION,
  CONTRACT_WITH_NEEDS,
  defineRemote,
  type Need,
  type Remote,
  type RemoteOptions,
  type SlotViews,
} from "./remote";
export type { CallFailure, CallOptions, Server } from "./server";
export { createStore, type Loadable, type Store, type WritableStore } from "./store";
