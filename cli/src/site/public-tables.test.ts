import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLane } from "../http/lane";
import { BUSY } from "../http/rejection";
import { createPublicTables } from "./public-tables";

/** The door's tables, in front of a server that has one of this size for any query. */
function inFrontOf(bytes) {
  const server = { sent: 0, running: 0, mostRunning: 0, paths: new Set() };
  async function get(path, headers) {
    server.paths.add(path);
    server.mostRunning = Math.max(server.mostRunning, ++server.running);
    await nextTurn();
    server.running--;
    const isKnown = headers["If-None-Match"] === path;
    if (!isKnown) server.sent++;
    const body = Readable.from([isKnown ? "" : " ".repeat(bytes)]);
    return Object.assign(body, { statusCode: isKnown ? 304 : 200, headers: { etag: path } });
  }
  const tables = createPublicTables(get, createLane({ width: 4, room: 500 }));
  const ask = (query) => tables(new URLSearchParams(query));

  /** Whether the door still held a table, and so was not sent it again. */
  async function holds(query) {
    const before = server.sent;
    await ask(query);
    return server.sent === before;
  }
  return { server, ask, holds };
}

const groups = (count) => Array.from({ length: count }, (_, index) => `group=${index}`);

test.each([
  [300, 100, 100],
  [20, 2 ** 20, 15],
])(
  "of %i groups' tables of %i bytes the last %i are kept, beside the season's",
  async (count, bytes, kept) => {
    const { ask, holds } = inFrontOf(bytes);
    await ask("live=1");
    for (const query of groups(count)) await ask(query);

    const latestFirst = groups(count).toReversed();
    for (const query of latestFirst.slice(0, kept)) expect(await holds(query), query).toBe(true);
    expect(await holds(latestFirst[kept])).toBe(false);
    expect(await holds("live=1")).toBe(true);
  },
);

test("a flood of different queries reaches the server two at a time, and the rest is turned away", async () => {
  // None may run out of patience, however busy the machine is.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { server, ask } = inFrontOf(100);
  const answers = await Promise.allSettled(groups(1000).map(ask));
  expect(server.mostRunning).toBe(2);
  expect(answers.filter(({ reason }) => reason === BUSY)).toHaveLength(798);
});

test("other parameters, empty ones and their order make no other table", async () => {
  const { server, ask } = inFrontOf(100);
  for (const query of [
    "by=group&from=a",
    "from=a&by=group&after=1&group=",
    "from=a&from=b&by=group&live=0",
  ]) {
    await ask(query);
  }
  expect([server.paths.size, server.sent]).toEqual([1, 1]);
});
