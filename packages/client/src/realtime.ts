import { createStore, type Server, type Store } from "@quiniela/remote-contract";
import { openStream, type Stream } from "./open-stream";
import type { Sdk } from "./sdk";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

export interface Realtime {
  /** True from when the server has taken the subscriptions. Whatever happened before that was missed. */
  readonly isListening: Store<boolean>;
  /** True from when a stream fell silent until another has carried a heartbeat. */
  readonly isStalled: Store<boolean>;
  readonly follow: Server["follow"];
  /** Starts a new connection, for when the old one may have died unnoticed. */
  readonly reconnect: () => void;
  readonly close: () => void;
}

/** One event stream for every topic. Each retry waits `delayMs` more, so that a pool does not return as one. */
export function openRealtime(pb: Sdk, delayMs: number): Realtime {
  const isListening = createStore(false);
  const isStalled = createStore(false);
  const followers = new Map<string, Set<(message: never) => void>>();
  let stream: Stream | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let isOpen = true;

  function deliver(topic: string, message: unknown): void {
    for (const follower of followers.get(topic) ?? []) follower(message as never);
  }

  function disconnect(): void {
    clearTimeout(retry);
    stream?.close();
    isListening.set(false);
  }

  function reconnect(): void {
    disconnect();
    if (!isOpen) return;
    stream = openStream(pb, {
      topics: () => [...followers.keys()],
      onMessage: deliver,
      onHeartbeat: () => isStalled.set(false),
      onSubscribed() {
        failures = 0;
        isListening.set(true);
        deliver("PB_CONNECT", {});
      },
      onLost({ hasStalled, retryAfterMs }) {
        if (hasStalled) isStalled.set(true);
        disconnect();
        const waitMs = retryAfterMs ?? Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
        retry = setTimeout(reconnect, delayMs + waitMs);
      },
    });
  }

  // A password change strips the old token from the stream, which then falls silent.
  let { token } = pb.authStore;
  const stopWatching = pb.authStore.onChange((next) => {
    if (next && next !== token) reconnect();
    token = next;
  });
  reconnect();

  return {
    isListening,
    isStalled,
    reconnect() {
      reconnect();
      isStalled.set(false);
    },
    follow(topic, onMessage) {
      const known = followers.get(topic);
      const listeners = (known ?? new Set()).add(onMessage);
      followers.set(topic, listeners);
      if (!known) stream?.resubscribe();
      return () => listeners.delete(onMessage);
    },
    close() {
      isOpen = false;
      stopWatching();
      disconnect();
    },
  };
}

/** What following a collection delivers. */
export interface RecordEvent<T> {
  readonly action: "create" | "update" | "delete";
  readonly record: T;
}
