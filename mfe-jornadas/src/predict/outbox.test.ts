import { applyScoreChanges } from "@quiniela/domain";
import { createStore } from "@quiniela/remote-contract";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createOutbox } from "./outbox";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const typed = (teamA, teamB) => ({ teamA, teamB });
const failure = (code) => Object.assign(new Error(code), { code, params: {} });

function device(stored = new Map()) {
  const picks = createStore({});
  const jornadas = createStore([{ id: "j", isClosed: false, matches: [{ id: "a" }, { id: "b" }] }]);
  const call = vi.fn(async () => undefined);
  const pool = {
    jornadas,
    picks,
    isConnected: createStore(true),
    confirmPicks: (changes) => picks.set(applyScoreChanges(picks.get(), changes)),
    refresh: async () => undefined,
  };
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  };
  const outbox = createOutbox({ session: createStore({ id: "ana" }), pool, server: { call } }, storage);
  return {
    outbox,
    picks,
    jornadas,
    call,
    stored,
    sent: () => call.mock.calls.map(([, { body }]) => body.scores),
  };
}

test("a pause sends the complete pairs in one save, and keeps a half-filled one", async () => {
  const { outbox, sent } = device();
  outbox.type("a", typed("0", "0"));
  outbox.type("b", typed("2", ""));
  await vi.runAllTimersAsync();
  expect(sent()).toEqual([{ a: { teamA: 0, teamB: 0 } }]);
  expect(outbox.drafts.get()).toEqual({ b: typed("2", "") });
});

test("emptying both boxes removes the pick", async () => {
  const { outbox, picks } = device();
  picks.set({ a: { teamA: 1, teamB: 0 } });
  outbox.type("a", typed("", ""));
  await outbox.flush();
  expect(picks.get()).toEqual({});
});

test("what is typed during a save is not lost to its reply", async () => {
  const { outbox, picks, call } = device();
  call.mockImplementationOnce(async () => outbox.type("a", typed("3", "3")));
  outbox.type("a", typed("1", "0"));
  await outbox.flush();
  expect(outbox.drafts.get()).toEqual({ a: typed("3", "3") });
  await vi.runAllTimersAsync();
  expect(picks.get()).toEqual({ a: { teamA: 3, teamB: 3 } });
});

test.each(["offline", "server_fault", "disk_full"])(
  "after %s nothing counts as saved, and it is sent again",
  async (code) => {
    const { outbox, picks, call } = device();
    call.mockRejectedValueOnce(failure(code));
    outbox.type("a", typed("1", "0"));
    await outbox.flush();
    expect(picks.get()).toEqual({});
    expect(outbox.states.get().j.error.code).toBe(code);
    await vi.runAllTimersAsync();
    expect(picks.get()).toEqual({ a: { teamA: 1, teamB: 0 } });
    expect(outbox.states.get().j).toEqual({ isSaving: false });
  },
);

test("a refusal is not sent again, and the typing stays", async () => {
  const { outbox, call } = device();
  call.mockRejectedValue(failure("jornada_closed"));
  outbox.type("a", typed("1", "0"));
  await vi.runAllTimersAsync();
  expect(call).toHaveBeenCalledOnce();
  expect(outbox.drafts.get()).toEqual({ a: typed("1", "0") });
});

test("two tabs keep each other's typing for the next visit", () => {
  const first = device();
  const second = device(first.stored);
  first.outbox.type("a", typed("1", ""));
  second.outbox.type("b", typed("", "2"));
  expect(device(first.stored).outbox.drafts.get()).toEqual({ a: typed("1", ""), b: typed("", "2") });
});

test("a tab that failed to save never sends its old typing over another tab's newer save", async () => {
  const first = device();
  first.call.mockRejectedValueOnce(failure("offline"));
  first.outbox.type("a", typed("1", "0"));
  await first.outbox.flush();
  const second = device(first.stored);
  second.outbox.type("a", typed("2", "2"));
  await second.outbox.flush();
  await vi.runAllTimersAsync();
  expect(first.call).toHaveBeenCalledOnce();
  expect(first.outbox.drafts.get()).toEqual({});
});
