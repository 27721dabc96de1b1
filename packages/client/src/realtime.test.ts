import { HEARTBEAT_TOPIC } from "@quiniela/api";
import PocketBase from "pocketbase";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openRealtime } from "./realtime";

const DELAY_MS = 3000;
let streams;
let subscriptions;
let realtime;

/** The server's end of an event stream. */
function openStream({ signal }) {
  let controller;
  const body = new ReadableStream({
    start(started) {
      controller = started;
    },
  });
  const stream = {
    async say(type, data = { clientId: `client ${streams.indexOf(stream)}` }) {
      const text = `event:${type}\ndata:${JSON.stringify(data)}\n\n`;
      if (type === "error") controller.error(new Error("Dropped."));
      else controller.enqueue(new TextEncoder().encode(text));
      await vi.advanceTimersByTimeAsync(0);
    },
  };
  signal.addEventListener("abort", () => Object.assign(stream, { isClosed: true }));
  streams.push(stream);
  return new Response(body);
}

const holdSubscription = ({ body }) =>
  new Promise((resolve) => {
    async function answer(status = 204) {
      resolve(new Response(null, { status }));
      await vi.advanceTimersByTimeAsync(0);
    }
    subscriptions.push({ ...JSON.parse(body), answer });
  });

beforeEach(async () => {
  [streams, subscriptions] = [[], []];
  vi.useFakeTimers().stubGlobal("fetch", async (_url, init) =>
    init.body ? holdSubscription(init) : openStream(init),
  );
  realtime = openRealtime(new PocketBase("http://127.0.0.1"), DELAY_MS);
  await vi.advanceTimersByTimeAsync(0);
});

afterEach(() => {
  realtime.close();
  vi.useRealTimers().unstubAllGlobals();
});

async function accept() {
  await streams.at(-1).say("PB_CONNECT");
  await subscriptions.at(-1).answer();
  expect(realtime.isListening.get()).toBe(true);
}

test("a dropped stream comes back only after this device's own delay", async () => {
  await accept();
  await streams[0].say("error");
  await vi.advanceTimersByTimeAsync(DELAY_MS);
  expect(streams).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(200);
  expect(streams).toHaveLength(2);
});

test.each([
  ["never opens", () => streams[0].say("error")],
  ["never greets", () => vi.advanceTimersByTimeAsync(15_000)],
  ["has its topics refused", () => streams[0].say("PB_CONNECT").then(() => subscriptions[0].answer(404))],
  [
    "drops while its topics are on their way",
    async () => {
      await streams[0].say("PB_CONNECT");
      await streams[0].say("error");
      await subscriptions[0].answer();
    },
  ],
])("a stream that %s is not taken for listening, and is replaced", async (_fault, fail) => {
  const heard = vi.fn();
  realtime.follow("log/*", heard);
  await fail();
  expect(realtime.isListening.get()).toBe(false);

  await vi.advanceTimersByTimeAsync(DELAY_MS + 200);
  expect(streams.map(({ isClosed }) => isClosed)).toEqual([true, undefined]);
  await accept();
  await streams[1].say("log/*", { action: "create" });
  expect(heard.mock.calls).toEqual([[{ action: "create" }]]);
});

test("a topic that is followed while others are on their way is sent after them", async () => {
  realtime.follow("users/*", vi.fn());
  await streams[0].say("PB_CONNECT");
  realtime.follow("log/*", vi.fn());
  await subscriptions[0].answer();
  expect(subscriptions.map((sent) => sent.subscriptions)).toEqual([["users/*"], ["users/*", "log/*"]]);
});

test("waking does not wait out the delay, and closing ends every retry", async () => {
  await streams[0].say("error");
  realtime.reconnect();
  await streams[1].say("error");
  realtime.close();
  realtime.reconnect();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(streams).toHaveLength(2);
});

test("a stream is stalled after 25 seconds with no heartbeat, until its successor has carried one", async () => {
  await accept();
  await vi.advanceTimersByTimeAsync(20_000);
  await streams[0].say(HEARTBEAT_TOPIC);
  await vi.advanceTimersByTimeAsync(24_999);
  expect(realtime.isStalled.get()).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(realtime.isStalled.get()).toBe(true);

  await vi.advanceTimersByTimeAsync(DELAY_MS + 200);
  await accept();
  expect(realtime.isStalled.get()).toBe(true);
  await streams[1].say(HEARTBEAT_TOPIC);
  expect(realtime.isStalled.get()).toBe(false);
});

test("a busy server is not asked for a stream again before its Retry-After", async () => {
  const busy = vi.fn(async () => new Response(null, { status: 503, headers: { "Retry-After": "20" } }));
  vi.stubGlobal("fetch", busy);
  realtime.reconnect();
  await vi.advanceTimersByTimeAsync(20_000);
  expect(busy).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(10_000 + DELAY_MS);
  expect(busy).toHaveBeenCalledTimes(2);
});
