import type { SyncReply } from "@quiniela/api";
import type { Account } from "@quiniela/domain";
import type { Identity } from "@quiniela/identity";
import type { Pool, Server, Store } from "@quiniela/remote-contract";
import type { Auth } from "./auth";
import { CallError } from "./call-error";
import { type OpenOutbox, openOutbox } from "./outbox/open-outbox";
import { createStoredDrafts, type DraftStorage } from "./outbox/stored-drafts";
import { patientCall } from "./patient-call";
import { openRealtime } from "./realtime";
import { followChanges } from "./replica/follow-changes";
import { createMemory, type DeviceStorage } from "./replica/memory";
import { loadReplicaState } from "./replica/replica-state";
import { stayCurrent } from "./replica/stay-current";
import type { Sdk } from "./sdk";
import type { Call } from "./send";
import type { KeyStorage } from "./send-once";

/** Where a device keeps things from one visit to the next. */
export interface Device {
  readonly drafts: DraftStorage & KeyStorage;
  /** With it the replica is remembered, for as long as the sign-in lasts. */
  readonly replica?: DeviceStorage;
}

/** The signed-in member's replica, with the outbox and the server that go with it. */
export interface OpenReplica {
  readonly account: Store<Account>;
  /** Undefined for the default. Each sync tells it anew. */
  readonly identity: Store<Identity | undefined>;
  readonly replica: Pool;
  readonly outbox: OpenOutbox;
  readonly server: Server;
  /** Catches up after the device slept or was offline, when its stream may have died unnoticed. */
  readonly wake: () => void;
  readonly close: () => void;
}

export async function openReplica(pb: Sdk, auth: Auth, device: Device): Promise<OpenReplica> {
  const id = auth.memberId.get();
  const isSignedIn = () => auth.memberId.get() === id;
  // Work that outlives a sign-out must not go on as whoever signs in next.
  const callAsMember: Call = (path, options) =>
    isSignedIn() ? auth.call(path, options) : Promise.reject(new CallError("unauthenticated"));
  const { call, ...memory } = createMemory(device.replica, patientCall(callAsMember), { id, isSignedIn });

  const recalled = await memory.recall();
  const state = await loadReplicaState(call, () => upkeep.confirmLocks(), recalled);
  memory.follow(state);
  const upkeep = stayCurrent(state, (delayMs) => openRealtime(pb, delayMs), !recalled);
  const { realtime, connection, isConnected, isCurrent, refresh } = upkeep;
  followChanges(realtime.follow, state, upkeep.syncSoon);
  const drafts = createStoredDrafts(device.drafts, state.account.get().id);
  const outbox = openOutbox({ call, save: callAsMember, state, drafts }, upkeep);
  auth.renew().catch(() => undefined);
  const synced = <Field extends keyof SyncReply>(field: Field): Store<SyncReply[Field]> => ({
    get: () => state.lastSync.get()[field],
    subscribe: state.lastSync.subscribe,
  });

  return {
    account: state.account,
    identity: synced("identity"),
    outbox,
    server: { call, follow: realtime.follow },
    replica: {
      season: state.season,
      finishedSeasons: state.finishedSeasons,
      plugins: state.rules.plugins,
      rules: state.rules.store,
      jornadas: state.jornadas.store,
      teams: state.teams,
      members: state.members.store,
      adjustments: state.members.adjustments,
      picks: state.own.scores,
      ownPicks: state.own.picks,
      jokers: state.own.jokers,
      marks: state.own.marks,
      questions: state.questions,
      answers: state.own.answers,
      sheets: state.sheets.store,
      houseRulesVersion: synced("houseRulesVersion"),
      hasPaid: synced("hasPaid"),
      lastPointMove: synced("lastPointMove"),
      connection,
      isConnected,
      isCurrent,
      epoch: state.epoch,
      loadAllRules: state.rules.loadAll,
      requestSheets: state.sheets.request,
      confirmPicks: (scores) => state.confirmSave({ scores }),
      refresh,
      now: state.now,
    },
    wake() {
      upkeep.wake();
      void outbox.flush();
    },
    close() {
      outbox.close();
      upkeep.close();
      state.jornadas.close();
    },
  };
}
