import { createStore } from "@quiniela/remote-contract";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createLiveSheets } from "./live-sheets";

const SPREAD_MS = 4000;
let jornadas;
let sheets;
let asked;

const lock = (sheetHash, second = {}) =>
  jornadas.set([{ id: "j", lock: "match", sheetHash, matches: [{ id: "a" }, { id: "b", ...second }] }]);

beforeEach(async () => {
  vi.useFakeTimers({ now: 0 }).spyOn(Math, "random").mockReturnValue(0.5);
  [jornadas, asked] = [createStore([]), []];
  async function call(_path, { query }) {
    asked.push(`${query.hash} at ${Date.now()}`);
    return { hidden: ["b"], hash: query.hash };
  }
  sheets = createLiveSheets(call, jornadas, () => SPREAD_MS);
  lock("first");
  sheets.request(["j"]);
  await vi.advanceTimersByTimeAsync(0);
});

afterEach(() => vi.useRealTimers().restoreAllMocks());

test("a sheet follows each lock after this device's own wait, and only the last of several", async () => {
  lock("second");
  await vi.advanceTimersByTimeAsync(1000);
  lock("third");
  expect(sheets.store.get().j.value.hash).toBe("first");
  await vi.advanceTimersByTimeAsync(SPREAD_MS);
  expect(asked).toEqual(["first at 0", "third at 3000"]);
  expect(sheets.store.get().j.value.hash).toBe("third");
});

test("a sheet that hides a match with a score is never scored", () => {
  lock("second", { result: { teamA: 1, teamB: 0 } });
  expect(sheets.store.get().j).toEqual({ status: "loading" });
});
