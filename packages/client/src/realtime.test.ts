import PocketBase from "pocketbase";
import { afterEach, expect, test, vi } from "vitest";
import { openRealtime } from "./realtime";

afterEach(() => vi.useRealTimers().unstubAllGlobals());

test("a dropped stream comes back only after this device's own delay", async () => {
  const streams = [];
  class Stream extends EventTarget {
    constructor() {
      super();
      streams.push(this);
    }
    close() {}
  }
  vi.useFakeTimers();
  vi.stubGlobal("EventSource", Stream).stubGlobal("fetch", async () => new Response(null, { status: 204 }));
  const realtime = openRealtime(new PocketBase("http://127.0.0.1"), 3000);
  await vi.waitUntil(() => streams.length === 1);
  streams[0].dispatchEvent(new MessageEvent("PB_CONNECT", { lastEventId: "one", data: "{}" }));
  await vi.waitUntil(() => realtime.isListening.get());

  streams[0].onerror();
  await vi.advanceTimersByTimeAsync(3000);
  expect(streams).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(200);
  expect(streams).toHaveLength(2);
  realtime.close();
});
