export type { Account, Jornada, Language, Match, Member, Season } from "@quiniela/domain";
export type { Identity } from "@quiniela/identity";
export type { Host, Notice, PlacedSlot, SlotName, Slots, View } from "./host";
export type { Choice, DraftPick, Loss, NamedMatch, Outbox, SaveState } from "./outbox";
export type { Pool } from "./pool";
export { CONTRACT_VERSION, defineRemote, type Remote, type SlotViews } from "./remote";
export type { CallFailure, CallOptions, Server } from "./server";
export { createStore, type Loadable, type Store, type WritableStore } from "./store";
