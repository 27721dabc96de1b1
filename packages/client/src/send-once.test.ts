import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createStorage } from "../test/storage";
import { CallError } from "./call-error";
import { sendOnce } from "./send-once";

let keys;
let lost;
let storage;
let stored;

beforeEach(() => {
  vi.useFakeTimers();
  [keys, lost, storage, stored] = [[], 0, createStorage(), new Map()];
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

async function server(_path, { headers, body }) {
  const [key, request] = [headers?.["Idempotency-Key"], JSON.stringify(body)];
  keys.push(key);
  if (stored.has(key) && stored.get(key) !== request) throw new CallError("idempotency_key_reused");
  stored.set(key, request);
  if (lost-- > 0) throw new CallError("offline");
  return "done";
}

/** What the caller is told, on a page loaded afresh, if so many replies are lost. */
async function told(losing, path, options) {
  lost = losing;
  const call = sendOnce(server, storage);
  const result = call(path, options).catch(({ code, params }) => params.outcome ?? code);
  await vi.runAllTimersAsync();
  return result;
}
const adjust = (losing, points = 120) => told(losing, "/adjustments", { method: "POST", body: { points } });
const tick = (losing, isAdmin) => told(losing, "/users/ana", { method: "PATCH", body: { isAdmin } });
const effects = () => stored.size;

test("a lost reply is asked for again, and an equal write after a success is a new one", async () => {
  expect([await adjust(2), keys.length, effects()]).toEqual(["done", 3, 1]);
  expect([await adjust(0), effects()]).toEqual(["done", 2]);
});

test("a second tap after an unknown outcome has the first one's key, whatever else was written", async () => {
  expect([await adjust(Infinity), keys.length]).toEqual(["unknown", 5]);
  await tick(0, true);
  expect([await adjust(0), effects()]).toEqual(["done", 2]);
});

test("a reload during a write keeps its key and not its body, and an answer leaves nothing", async () => {
  const leftBehind = sendOnce((...request) => server(...request).then(() => new Promise(vi.fn())), storage);
  void leftBehind("/users/ana", { method: "PATCH", body: { password: "secret" } });
  expect(storage.getItem("quiniela.unanswered")).not.toContain("secret");
  await told(0, "/users/ana", { method: "PATCH", body: { password: "secret" } });
  expect([effects(), storage.length()]).toEqual([1, 0]);
});

test("another write to the same address is not taken for the unanswered one", async () => {
  await adjust(Infinity);
  expect([await adjust(0, 5), effects()]).toEqual(["done", 2]);
});

test("what was undone since is done anew", async () => {
  await tick(Infinity, true);
  await tick(0, false);
  await tick(0, true);
  await adjust(Infinity);
  await told(0, "/adjustments/first", { method: "DELETE" });
  await adjust(0);
  expect(effects()).toBe(6);

  await told(Infinity, "/deletions/first/undo", { method: "POST" });
  await told(0, "/jornadas/first", { method: "DELETE" });
  await told(0, "/deletions/first/undo", { method: "POST" });
  expect(effects()).toBe(9);
});

test("an hour later, an adjustment is still a repeat and a request for a code is not", async () => {
  await adjust(Infinity);
  await told(Infinity, "/device/code", { method: "POST" });
  vi.advanceTimersByTime(3_600_000);
  await adjust(0);
  expect(effects()).toBe(2);
  await told(0, "/device/code", { method: "POST" });
  expect(effects()).toBe(3);
});

test("a device that knows it is offline says so at once, unless an earlier try may have arrived", async () => {
  await adjust(Infinity);
  vi.stubGlobal("navigator", { onLine: false });
  expect([await adjust(1), await tick(1, true)]).toEqual(["unknown", "offline"]);
});

test("reads and the outbox's saves have no key, and are sent once", async () => {
  await told(1, "/roster");
  await told(1, "/api/quiniela/sync", { method: "POST" });
  await told(1, "/predictions", { method: "PATCH", keepalive: true });
  expect(keys).toEqual([undefined, undefined, undefined]);
});
