import { createStore, type Server, type Store } from "@quiniela/remote-contract";
import type PocketBase from "pocketbase";

const RETRY_MS = 3000;
const RECONNECT_MS = [200, 500, 1000, 2000];

export interface Realtime {
  /** True from when the server has taken the subscriptions. Whatever happened before that was missed. */
  readonly isListening: Store<boolean>;
  readonly follow: Server["follow"];
  /** Starts a new connection, for when the old one may have died unnoticed. */
  readonly reconnect: () => void;
  readonly close: () => void;
}

/**
 * One event stream for every topic. The SDK mends a stream that drops, `delayMs` later than it would by
 * itself; this retries one that never opened.
 */
export function openRealtime(pb: PocketBase, delayMs: number): Realtime {
  // The SDK has no setting for it, and its own fixed intervals bring every client back at the same instant.
  Object.assign(pb.realtime, { predefinedReconnectIntervals: RECONNECT_MS.map((ms) => ms + delayMs) });
  const isListening = createStore(false);
  const followers = new Map<string, Set<(message: never) => void>>([
    ["PB_CONNECT", new Set([() => isListening.set(true)])],
  ]);
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isOpen = true;

  function retryLater(): void {
    clearTimeout(retry);
    if (isOpen) retry = setTimeout(reconnect, RETRY_MS * (0.5 + Math.random()));
  }

  function subscribe(topic: string): void {
    const deliver = (message: unknown) =>
      followers.get(topic)?.forEach((follower) => follower(message as never));
    if (isOpen) pb.realtime.subscribe(topic, deliver).catch(retryLater);
  }

  function reconnect(): void {
    pb.realtime.unsubscribe().then(() => [...followers.keys()].forEach(subscribe), retryLater);
  }

  // A password change strips the old token from the stream, which then falls silent.
  let { token } = pb.authStore;
  const stopWatching = pb.authStore.onChange((next) => {
    if (next && next !== token) reconnect();
    token = next;
  });
  pb.realtime.onDisconnect = () => isListening.set(false);
  subscribe("PB_CONNECT");

  return {
    isListening,
    reconnect,
    follow(topic, onMessage) {
      if (!followers.has(topic)) subscribe(topic);
      const listeners = followers.get(topic) ?? new Set();
      followers.set(topic, listeners.add(onMessage));
      return () => listeners.delete(onMessage);
    },
    close() {
      isOpen = false;
      clearTimeout(retry);
      stopWatching();
      void pb.realtime.unsubscribe();
    },
  };
}

/** What following a collection delivers. */
export interface RecordEvent<T> {
  readonly action: "create" | "update" | "delete";
  readonly record: T;
}
