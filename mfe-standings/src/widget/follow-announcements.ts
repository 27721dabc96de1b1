import { ANNOUNCEMENT, SHARED_CACHE_SECONDS } from "@quiniela/api";
import { Refused } from "./refused";

const TOPIC = `${ANNOUNCEMENT.collection}/${ANNOUNCEMENT.id}`;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
/** Caches count in whole seconds. */
const CACHE_EXPIRY_MS = (SHARED_CACHE_SECONDS + 1) * 1000;

/** It is given a name for the announcement, if there was one. */
export type OnNews = (announcement?: string) => void;

/**
 * Calls `onNews` whenever a public table may have changed, until the returned function is called. That is
 * at each announcement and, since none is ever replayed, after each attempt to connect, failed or not.
 */
export function followAnnouncements(poolUrl: URL, onNews: OnNews): () => void {
  const address = new URL("api/realtime", poolUrl);
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let catchUp: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function connect(): void {
    const attempt = new EventSource(address);
    let isSubscribed = false;
    source = attempt;

    function onLost(cause: unknown): void {
      if (source !== attempt) return;
      disconnect();
      if (!isSubscribed) onNews();
      // A restart drops every widget at once. They must not all come back at once.
      const longest = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
      const least = Math.max(longest / 2, cause instanceof Refused ? cause.waitMs : 0);
      retry = setTimeout(connect, least * (1 + Math.random()));
    }

    function onSubscribed(): void {
      isSubscribed = true;
      failures = 0;
      // Asked at once, a cache could still answer with a table from before the subscription.
      catchUp = setTimeout(() => onNews(), CACHE_EXPIRY_MS);
    }

    function onAnnounced({ data }: MessageEvent<string>): void {
      clearTimeout(catchUp);
      const { record } = JSON.parse(data) as { record: { version: string } };
      // Every time that the last table turns private has the same empty version.
      onNews(record.version || String(Math.random()));
    }

    attempt.addEventListener("error", onLost);
    attempt.addEventListener(TOPIC, onAnnounced);
    attempt.addEventListener("PB_CONNECT", ({ lastEventId }) => {
      subscribe(address, lastEventId).then(onSubscribed, onLost);
    });
  }

  function disconnect(): void {
    clearTimeout(retry);
    clearTimeout(catchUp);
    source?.close();
    source = undefined;
  }

  // A hidden tab gives its connection back: a browser allows only a few to one server.
  function followVisibility(): void {
    disconnect();
    if (!document.hidden) connect();
  }

  followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  return () => {
    document.removeEventListener("visibilitychange", followVisibility);
    disconnect();
  };
}

async function subscribe(address: URL, clientId: string): Promise<void> {
  const response = await fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ clientId, subscriptions: [TOPIC] }),
  });
  if (!response.ok) throw new Refused(response);
}
