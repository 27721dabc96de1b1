import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OLDEST_SAVE_FILE, SAVES_AT_ONCE } from "@quiniela/api/internal";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BUSY } from "../http/rejection";
import { openQueues } from "./queues";
import { LONGEST_HOLD_MS } from "./save-ledger";

let data;
let queues;
let started;

beforeEach(() => {
  vi.useFakeTimers();
  data = mkdtempSync(join(tmpdir(), "quiniela-queues-"));
  queues = openQueues(data, (saves) => work(saves.map(({ id }) => id).join())());
  started = new Map();
});
afterEach(() => {
  vi.useRealTimers();
  queues.ledger.close();
  rmSync(data, { recursive: true });
});

/** Work that goes on until the test ends it. */
const work = (name) => () => new Promise((end) => started.set(name, end));
const tick = (ms = 1) => vi.advanceTimersByTimeAsync(ms);
const published = () => Number(readFileSync(join(data, OLDEST_SAVE_FILE), "utf8"));
const save = (id, member = id) => queues.save(member, { id }).catch((error) => error);
const read = (name, member = name) =>
  queues.serveMember(member, Date.now(), work(name)).catch((error) => error);

test("the server is told of the oldest save that waits, and of none for longer than the bound", async () => {
  const holds = [];
  for (let count = 0; count < 3; count++) {
    holds.push(queues.ledger.hold());
    await tick(100);
  }
  holds[1].release();
  expect(published()).toBe(holds[0].arrival);
  holds[0].release();
  expect(published()).toBe(holds[2].arrival);
  await tick(LONGEST_HOLD_MS - 101);
  expect(published()).toBe(holds[2].arrival);
  await tick();
  expect(published()).toBe(0);
});

test("a read waits for the saves before it, and not for those after", async () => {
  const before = queues.ledger.hold();
  void read("read");
  await tick();
  queues.ledger.hold();
  expect(started.size).toBe(0);
  before.release();
  await tick();
  expect([...started.keys()]).toEqual(["read"]);
});

test("a visitor waits while a member does, and a save waits for neither", async () => {
  for (let count = 1; count <= 9; count++) void read(`read ${count}`);
  void queues.visitors.run(Date.now(), work("visit"));
  void save("save");
  await tick();
  expect([...started.keys()]).toEqual(["save", ...[1, 2, 3, 4, 5, 6, 7, 8].map((count) => `read ${count}`)]);
  started.get("read 1")();
  await tick();
  expect([...started.keys()].slice(9)).toEqual(["read 9", "visit"]);
});

test("a read gives up after ten seconds, and a save never does", async () => {
  queues.ledger.hold();
  const saves = [save("first"), save("second")];
  const reading = read("read");
  await tick(10_000);
  expect(await reading).toBe(BUSY);
  await tick(3_600_000);
  started.get("first")(["one"]);
  await tick();
  started.get("second")(["two"]);
  expect(await Promise.all(saves)).toEqual(["one", "two"]);
});

test("saves that wait go together, in their order, and a failed batch fails no other", async () => {
  const ids = Array.from({ length: SAVES_AT_ONCE + 2 }, (_, index) => String(index));
  const saves = ids.map((id) => save(id));
  const [second, last] = [ids.slice(1, -1), ids.at(-1)];
  started.get("0")(Promise.reject("gone"));
  await tick();
  expect([...started.keys()]).toEqual(["0", second.join()]);
  started.get(second.join())(second);
  await tick();
  started.get(last)([last]);
  expect(await Promise.all(saves)).toEqual(["gone", ...second, last]);
});

test("one member cannot fill a lane", async () => {
  const reads = Array.from({ length: 251 }, (_, index) => read(index, "ana"));
  expect(await reads[250]).toBe(BUSY);
  const saves = Array.from({ length: 251 }, (_, index) => save(index, "ana"));
  const other = save("pau");
  expect(await saves[250]).toBe(BUSY);
  expect(await Promise.race([other, tick().then(() => "waiting")])).toBe("waiting");
});

test("a visitor past the queue's room is turned away at once", async () => {
  const refusals = [];
  for (let count = 1; count <= 505; count++)
    queues.visitors.run(Date.now(), work(count)).catch((error) => refusals.push([count, error]));
  await tick(0);
  expect(refusals).toEqual([[505, BUSY]]);
});
