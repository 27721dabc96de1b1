import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CallError } from "./call-error";
import { sendOnce } from "./send-once";

let keys;
let lost;
let call;

beforeEach(() => {
  vi.useFakeTimers();
  [keys, lost] = [[], 0];
  call = sendOnce(async (_path, { headers }) => {
    keys.push(headers?.["Idempotency-Key"]);
    if (lost-- > 0) throw new CallError("offline");
    return "done";
  });
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** What the caller is told, if so many replies are lost. */
async function told(losing, path, options) {
  lost = losing;
  const result = call(path, options).catch(({ code, params }) => params.outcome ?? code);
  await vi.runAllTimersAsync();
  return result;
}
const adjust = (losing) => told(losing, "/adjustments", { method: "POST", body: { points: 120 } });
const tick = (losing, isAdmin) => told(losing, "/users/ana", { method: "PATCH", body: { isAdmin } });
const effects = () => new Set(keys).size;

test("a lost reply is asked for again, and an equal write after a success is a new one", async () => {
  expect([await adjust(2), keys.length, effects()]).toEqual(["done", 3, 1]);
  expect([await adjust(0), effects()]).toEqual(["done", 2]);
});

test("a second tap after an unknown outcome has the first one's key, whatever else was written", async () => {
  expect([await adjust(Infinity), keys.length]).toEqual(["unknown", 4]);
  await tick(0, true);
  expect([await adjust(0), effects()]).toEqual(["done", 2]);
});

test("what was undone since is done anew", async () => {
  await tick(Infinity, true);
  await tick(0, false);
  await tick(0, true);
  await adjust(Infinity);
  await told(0, "/adjustments/first", { method: "DELETE" });
  await adjust(0);
  expect(effects()).toBe(6);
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
