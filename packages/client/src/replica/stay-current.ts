import { reconnectSpreadMs } from "@quiniela/api";
import { createStore, type Pool } from "@quiniela/remote-contract";
import type { Realtime } from "../realtime";
import type { ReplicaState } from "./replica-state";

/** A stream is routinely dropped and mended. Only a longer gap is worth telling anyone about. */
const GRACE_MS = 4000;
/** With no stream, the least time from one sync to the next. */
const POLL_MS = 8000;

export interface Upkeep extends Pick<Pool, "connection" | "isConnected" | "isCurrent" | "refresh"> {
  readonly realtime: Realtime;
  /** Syncs after a random wait, for when every device has the same reason to. */
  readonly syncSoon: () => void;
  /** After time has locked a match, syncs, which stores the lock, unless another device has done so first. */
  readonly confirmLocks: () => void;
  readonly wake: () => void;
  readonly close: () => void;
}

/** Keeps the state current: by events while they arrive, and by asking while they do not. */
export function stayCurrent(
  state: ReplicaState,
  listen: (delayMs: number) => Realtime,
  isFresh: boolean,
): Upkeep {
  const connection = createStore<ReturnType<Pool["connection"]["get"]>>("live");
  const isConnected = createStore(true);
  const isCurrent = createStore(isFresh);
  connection.subscribe(() => isConnected.set(connection.get() === "live"));

  const spreadMs = () => state.lastSync.get().spreadMs;
  const reconnectDelayMs = Math.random() * reconnectSpreadMs(spreadMs());
  const realtime = listen(reconnectDelayMs);
  let syncTimer: ReturnType<typeof setTimeout> | undefined;
  let graceTimer: ReturnType<typeof setTimeout> | undefined;
  let isDeaf = false;
  let isOpen = true;

  async function refresh(): Promise<void> {
    if (!isOpen) return;
    try {
      await state.sync();
      isCurrent.set(true);
      connection.set(isDeaf ? "polling" : "live");
      if (isDeaf) syncSoon(POLL_MS + Math.random() * spreadMs());
    } catch {
      connection.set("offline");
      syncSoon(GRACE_MS);
    }
  }

  function syncSoon(afterMs = 0): void {
    clearTimeout(syncTimer);
    if (isOpen) syncTimer = setTimeout(() => void refresh(), afterMs + Math.random() * spreadMs());
  }

  function turnDeaf(likeliest: "polling" | "offline"): void {
    if (isDeaf) return;
    isDeaf = true;
    if (connection.get() === "live") connection.set(likeliest);
    syncSoon();
  }

  // Events are never replayed, so each new stream is followed by a sync: at once if this device asked for it.
  let isAwaited = true;
  function followStream(): void {
    clearTimeout(graceTimer);
    if (!isOpen) return;
    if (realtime.isStalled.get()) return turnDeaf("polling");
    if (!realtime.isListening.get()) {
      graceTimer = setTimeout(() => turnDeaf("offline"), GRACE_MS + reconnectDelayMs);
      return;
    }
    isDeaf = false;
    if (isAwaited) void refresh();
    else syncSoon();
    isAwaited = false;
  }
  realtime.isListening.subscribe(followStream);
  realtime.isStalled.subscribe(followStream);
  followStream();
  if (!isFresh) void refresh();

  return {
    realtime,
    connection,
    isConnected,
    isCurrent,
    refresh,
    syncSoon: () => syncSoon(),
    confirmLocks() {
      setTimeout(() => state.jornadas.hasUnstoredLock() && void refresh(), Math.random() * spreadMs());
    },
    wake() {
      isAwaited = true;
      isCurrent.set(false);
      realtime.reconnect();
      // With the connection back, the stream has its grace again.
      if (connection.get() === "offline") {
        isDeaf = false;
        followStream();
      }
      void refresh();
    },
    close() {
      isOpen = false;
      clearTimeout(syncTimer);
      clearTimeout(graceTimer);
      realtime.close();
    },
  };
}
