import { HEARTBEAT_MS, HEARTBEAT_TOPIC } from "@quiniela/api";
import { CallError, retryAfterOf } from "./call-error";
import { oneAtATime } from "./one-at-a-time";
import { readEvents, type StreamEvent } from "./read-events";
import type { Sdk } from "./sdk";
import { send } from "./send";

const PATH = "/api/realtime";
const GREETING_TIMEOUT_MS = 15_000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/** Why a stream ended, if more is known than that it did. */
export interface StreamEnd {
  /** It was open, and not even a heartbeat came. */
  readonly hasStalled?: boolean;
  readonly retryAfterMs?: number;
}

interface StreamOwner {
  readonly topics: () => string[];
  readonly onMessage: (topic: string, message: unknown) => void;
  readonly onHeartbeat: () => void;
  readonly onSubscribed: () => void;
  readonly onLost: (end: StreamEnd) => void;
}

export interface Stream {
  /** Tells the server the topics again. */
  readonly resubscribe: () => void;
  /** Its owner hears nothing from it after this. */
  readonly close: () => void;
}

/**
 * One realtime connection, which is never mended. The SDK's own stays deaf for good, and says that it is
 * connected, if it drops while its topics are on their way. An `EventSource` could neither say that it is a
 * member's nor read `Retry-After`.
 */
export function openStream(pb: Sdk, owner: StreamOwner): Stream {
  const abort = new AbortController();
  const { signal } = abort;
  let timer = setTimeout(() => lose({}), GREETING_TIMEOUT_MS);
  let clientId: string | undefined;

  const subscribe = oneAtATime(async () => {
    if (signal.aborted || !clientId) return;
    await send(pb, PATH, { method: "POST", body: { clientId, subscriptions: owner.topics() } });
    if (!signal.aborted) owner.onSubscribed();
  });
  const resubscribe = () => void subscribe().catch((error) => lose(error instanceof CallError ? error : {}));

  function close(): void {
    clearTimeout(timer);
    abort.abort();
  }

  function lose(end: StreamEnd): void {
    if (signal.aborted) return;
    close();
    owner.onLost(end);
  }

  function onEvent({ topic, data }: StreamEvent): void {
    if (signal.aborted) return;
    clearTimeout(timer);
    timer = setTimeout(() => lose({ hasStalled: true }), SILENCE_MS);
    if (topic === "PB_CONNECT") {
      clientId = (data as { clientId: string }).clientId;
      resubscribe();
    } else if (topic === HEARTBEAT_TOPIC) owner.onHeartbeat();
    // What a follower throws is its own fault, and must not end the stream.
    else queueMicrotask(() => owner.onMessage(topic, data));
  }

  async function read(): Promise<StreamEnd> {
    const headers = { Accept: "text/event-stream", Authorization: pb.authStore.token };
    const response = await fetch(pb.buildURL(PATH), { headers, signal, cache: "no-store" });
    if (!response.ok || !response.body) return { retryAfterMs: retryAfterOf(response) };
    await readEvents(response.body, onEvent);
    return {};
  }

  read().then(lose, () => lose({}));
  return { resubscribe, close };
}
