import { type Account, reconnectSpreadMs } from "@quiniela/domain";
import { createStore, type Pool, type Server, type Store } from "@quiniela/remote-contract";
import type PocketBase from "pocketbase";
import type { Auth } from "../auth";
import { CallError } from "../call-error";
import { openRealtime } from "../realtime";
import { followChanges } from "./follow-changes";
import { createMemory, type DeviceStorage } from "./memory";
import { loadPoolState } from "./pool-state";

/** A stream is routinely dropped and mended. Only a longer gap is worth telling anyone about. */
const GRACE_MS = 4000;

/** The signed-in member's live view of the pool. */
export interface OpenPool {
  readonly account: Store<Account>;
  readonly pool: Pool;
  readonly server: Server;
  /** Catches up after the device slept or was offline, when its stream may have died unnoticed. */
  readonly wake: () => void;
  readonly close: () => void;
}

export async function openPool(pb: PocketBase, auth: Auth, storage?: DeviceStorage): Promise<OpenPool> {
  const id = auth.memberId.get();
  const isSignedIn = () => auth.memberId.get() === id;
  // Work that outlives a sign-out must not go on as whoever signs in next.
  const callAsMember: Server["call"] = (path, options) =>
    isSignedIn() ? auth.call(path, options) : Promise.reject(new CallError("unauthenticated"));
  const { call, ...memory } = createMemory(storage, callAsMember, { id, isSignedIn });

  const isConnected = createStore(true);
  let syncTimer: ReturnType<typeof setTimeout> | undefined;
  let graceTimer: ReturnType<typeof setTimeout> | undefined;
  let isOpen = true;

  const recalled = await memory.recall();
  const state = await loadPoolState(call, syncSoon, recalled);
  memory.follow(state);
  const reconnectDelayMs = Math.random() * reconnectSpreadMs(state.lastSync.get().spreadMs);
  const realtime = openRealtime(pb, reconnectDelayMs);

  async function refresh(): Promise<void> {
    if (!isOpen) return;
    try {
      await state.sync();
      if (realtime.isListening.get()) isConnected.set(true);
    } catch {
      isConnected.set(false);
      syncSoon(GRACE_MS);
    }
  }

  function syncSoon(afterMs = 0): void {
    const { spreadMs } = state.lastSync.get();
    clearTimeout(syncTimer);
    if (isOpen) syncTimer = setTimeout(() => void refresh(), afterMs + Math.random() * spreadMs);
  }

  // Events are never replayed, so each new stream is followed by a sync: at once if this device asked for it.
  let isAwaited = true;
  const awaitStream = () => setTimeout(() => isConnected.set(false), GRACE_MS + reconnectDelayMs);
  graceTimer = awaitStream();
  realtime.isListening.subscribe(() => {
    clearTimeout(graceTimer);
    if (!realtime.isListening.get()) {
      if (isOpen) graceTimer = awaitStream();
      return;
    }
    if (isAwaited) void refresh();
    else syncSoon();
    isAwaited = false;
  });
  followChanges(realtime.follow, state, syncSoon);
  if (recalled) void refresh();
  auth.renew().catch(() => undefined);

  return {
    account: state.account,
    server: { call, follow: realtime.follow },
    pool: {
      season: state.season,
      finishedSeasons: state.finishedSeasons,
      rules: state.rules.store,
      jornadas: state.jornadas.store,
      members: state.members.store,
      adjustments: state.members.adjustments,
      picks: state.picks,
      marks: state.marks,
      sheets: state.sheets.store,
      isConnected,
      epoch: state.epoch,
      loadAllRules: state.rules.loadAll,
      requestSheets: state.sheets.request,
      confirmPicks: state.confirmPicks,
      refresh,
      now: state.now,
    },
    wake() {
      isAwaited = true;
      realtime.reconnect();
      void refresh();
    },
    close() {
      isOpen = false;
      clearTimeout(syncTimer);
      clearTimeout(graceTimer);
      state.jornadas.close();
      realtime.close();
    },
  };
}
