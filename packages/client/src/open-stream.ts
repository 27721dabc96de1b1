import type PocketBase from "pocketbase";
import { oneAtATime } from "./one-at-a-time";
import { send } from "./send";

const PATH = "/api/realtime";
const GREETING_TIMEOUT_MS = 15_000;

interface StreamOwner {
  readonly topics: () => string[];
  readonly onMessage: (topic: string, message: unknown) => void;
  readonly onSubscribed: () => void;
  readonly onLost: () => void;
}

export interface Stream {
  /** Tells the server the topics again. */
  readonly resubscribe: () => void;
  /** Its owner hears nothing from it after this. */
  readonly close: () => void;
}

/**
 * One realtime connection, which is never mended. The SDK's own stays deaf for good, and says that it is
 * connected, if it drops while its topics are on their way.
 */
export function openStream(pb: PocketBase, { topics, onMessage, onSubscribed, onLost }: StreamOwner): Stream {
  const source = new EventSource(pb.buildURL(PATH));
  const greetingTimer = setTimeout(lose, GREETING_TIMEOUT_MS);
  const deliver = ({ type, data }: MessageEvent<string>) => onMessage(type, JSON.parse(data));
  let clientId: string | undefined;
  let isOpen = true;

  const subscribe = oneAtATime(async () => {
    if (!isOpen || !clientId) return;
    const subscriptions = topics();
    for (const topic of subscriptions) source.addEventListener(topic, deliver);
    await send(pb, PATH, { method: "POST", body: { clientId, subscriptions } });
    if (isOpen) onSubscribed();
  });
  const resubscribe = () => void subscribe().catch(lose);

  function close(): void {
    isOpen = false;
    clearTimeout(greetingTimer);
    source.close();
  }

  function lose(): void {
    if (!isOpen) return;
    close();
    onLost();
  }

  source.addEventListener("error", lose);
  source.addEventListener("PB_CONNECT", ({ lastEventId }) => {
    clearTimeout(greetingTimer);
    clientId = lastEventId;
    resubscribe();
  });
  return { resubscribe, close };
}
