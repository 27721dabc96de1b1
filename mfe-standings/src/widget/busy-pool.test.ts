import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followAnnouncements } from "./follow-announcements";
import { liveTable } from "./live-table";

const POOL = new URL("https://pool.example.com");
const ROWS = [{ name: "Ana" }];
const table = () => Response.json({ rows: ROWS });
const busy = (seconds) => new Response("", { status: 503, headers: { "Retry-After": String(seconds) } });

function answerWith(...responses) {
  const fetch = vi.fn(async () => responses.shift());
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test.each([2, 40])("a widget told to wait %i s does, news or not, and keeps its table", async (seconds) => {
  const fetch = answerWith(table(), busy(seconds), table());
  const live = liveTable(POOL, "", () => undefined);
  await vi.waitUntil(() => live.state().rows);
  live.refresh("first");
  await vi.advanceTimersToNextTimerAsync();
  expect(live.state()).toMatchObject({ rows: ROWS, problem: "unreachable" });

  live.refresh("second");
  await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
  expect(fetch).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(2010);
  expect(fetch).toHaveBeenCalledTimes(3);
});

test("so does one whose subscription is turned away", async () => {
  const sources = [];
  class Source extends EventTarget {
    close = vi.fn();
    index = sources.push(this);
  }
  vi.stubGlobal("EventSource", Source).stubGlobal("document", new EventTarget());
  answerWith(busy(10));
  followAnnouncements(POOL, () => undefined);
  sources[0].dispatchEvent(new Event("PB_CONNECT"));
  await vi.advanceTimersByTimeAsync(9999);
  expect(sources).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(10_001);
  expect(sources).toHaveLength(2);
});
