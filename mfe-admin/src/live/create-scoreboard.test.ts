import { Refusal } from "@quiniela/domain";
import { createStore } from "@quiniela/remote-contract";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createScoreboard } from "./create-scoreboard";
import { createStoredTaps } from "./stored-taps";

const score = (teamA, teamB) => ({ teamA, teamB });
const OFFLINE = { code: "offline", params: {} };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A device whose requests wait until the test answers them, and a server that it hears only in a reply. */
function device() {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  let stored = {
    id: "j",
    revision: 1,
    matches: [
      { id: "a", teamA: "Reus" },
      { id: "b", teamA: "Olot" },
    ],
  };
  const pool = { jornadas: createStore([stored]), isCurrent: createStore(true), refresh: async () => {} };
  const requests = [];
  const save = ({ revision }, kind, scores) =>
    new Promise((resolve, reject) => requests.push({ revision, kind, scores, resolve, reject }));
  const onCaughtUp = vi.fn();
  const open = () =>
    createScoreboard({ taps: createStoredTaps(storage, () => "taps"), pool, save, onCaughtUp });

  function store(changes) {
    const matches = stored.matches.map((match) => ({ ...match, ...changes[match.id] }));
    stored = { ...stored, matches, revision: stored.revision + 1 };
  }

  function carryOut({ kind, scores }) {
    const change = (value) => ({
      live: undefined,
      [kind === "live" ? "live" : "result"]: value ?? undefined,
    });
    store(Object.fromEntries(Object.entries(scores).map(([id, value]) => [id, change(value)])));
  }

  async function answer(failure) {
    const request = requests.at(-1);
    const isStale = request.revision !== stored.revision;
    if (!failure) {
      if (!isStale) carryOut(request);
      pool.jornadas.set([stored]);
    }
    if (failure ?? isStale) request.reject(failure ?? new Refusal("stale_revision"));
    else request.resolve();
    await vi.advanceTimersByTimeAsync(0);
  }

  function tap(board, index, call) {
    const [jornada] = pool.jornadas.get();
    board.call(jornada, jornada.matches[index], call);
  }

  const sent = () => requests.map(({ kind, scores }) => [kind, scores]);
  return {
    open,
    tap,
    answer,
    store,
    sent,
    items,
    onCaughtUp,
    arrive: () => carryOut(requests.at(-1)),
    held: () => stored.matches,
  };
}

test("taps during a request go in the next, and a final is not overtaken by a goal", async () => {
  const { open, tap, answer, sent, items } = device();
  const board = open();
  for (const goals of [1, 2, 3]) tap(board, 0, { score: score(goals, 0) });
  tap(board, 1, { score: score(0, 1) });
  await answer();
  tap(board, 0, { score: score(3, 0), isFinal: true });
  await answer();
  await answer();
  expect(sent()).toEqual([
    ["live", { a: score(1, 0) }],
    ["live", { a: score(3, 0), b: score(0, 1) }],
    ["results", { a: score(3, 0) }],
  ]);
  expect(items.size).toBe(0);
});

test("a goal that arrived with its reply lost is taken back, with no further tap", async () => {
  const { open, tap, answer, arrive, held, onCaughtUp } = device();
  const board = open();
  tap(board, 0, { score: score(1, 0) });
  tap(board, 0, { score: null });
  arrive();
  await answer(OFFLINE);
  expect(board.isWaiting.get()).toBe(true);

  await vi.advanceTimersToNextTimerAsync();
  await answer();
  await answer();
  expect(held()[0].live).toBeUndefined();
  expect([board.taps.get(), board.isWaiting.get(), board.loss.get()]).toEqual([[], false, undefined]);
  expect(onCaughtUp).toHaveBeenCalledOnce();
});

test("a waiting tap that signing out has wiped is not said to be saved", async () => {
  const { open, tap, answer, items, onCaughtUp } = device();
  const board = open();
  tap(board, 0, { score: score(1, 0) });
  await answer(OFFLINE);
  items.clear();
  await vi.advanceTimersToNextTimerAsync();
  expect(board.isWaiting.get()).toBe(false);
  expect(onCaughtUp).not.toHaveBeenCalled();
});

test.each([
  ["a newer score", { live: score(2, 2) }],
  ["a result", { result: score(2, 2) }],
  ["a postponement", { status: "postponed" }],
  ["a swap of sides", { teamA: "Vic" }],
])("after a reload a tap gives way to %s, which is told, and the rest goes", async (_name, change) => {
  const { open, tap, answer, store, held } = device();
  const closed = open();
  tap(closed, 0, { score: score(1, 0) });
  tap(closed, 1, { score: score(0, 1) });
  store({ a: change });

  const board = open();
  board.resume();
  await answer();
  await answer();
  expect(held()).toEqual([
    { id: "a", teamA: "Reus", ...change },
    { id: "b", teamA: "Olot", live: score(0, 1) },
  ]);
  expect(board.loss.get()).toMatchObject({ matches: [{ id: "a" }], error: { code: "stale_revision" } });
});

test("the same goal from another device is no loss, and a refusal is", async () => {
  const { open, tap, answer, store } = device();
  const board = open();
  tap(board, 0, { score: score(1, 0) });
  store({ a: { live: score(1, 0) } });
  await answer();
  await answer();
  expect([board.taps.get(), board.loss.get()]).toEqual([[], undefined]);

  tap(board, 0, { score: score(2, 0) });
  await answer(new Refusal("season_finished"));
  expect([board.taps.get(), board.loss.get().error.code]).toEqual([[], "season_finished"]);
});
