import { createStore } from "@quiniela/remote-contract";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createStorage } from "../../test/storage";
import { CallError } from "../call-error";
import { loadReplicaState } from "../replica/replica-state";
import { openOutbox } from "./open-outbox";
import { createStoredDrafts } from "./stored-drafts";

const START = Date.parse("2027-01-19T20:00:00Z");
const DAY = 86_400_000;
beforeEach(() => vi.useFakeTimers({ now: START }));
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const typed = (text) => ({ teamA: text[0].trim(), teamB: text[2].trim() });
const score = (text) => ({ teamA: Number(text[0]), teamB: Number(text[2]) });

/** An outbox whose saves wait until the test answers them. */
async function device({
  closesIn = 3_600_000,
  storage = createStorage(),
  game,
  lock,
  now = () => Date.now(),
} = {}) {
  const matches = Array.from({ length: 18 }, (_, index) => ({ id: `m${index}`, teamA: "A", teamB: "B" }));
  const jornada = { id: "j", revision: 1, date: new Date(START + closesIn).toISOString(), lock, matches };
  const season = { id: "s", revision: 1, ruleset: { tiers: [], bonuses: [], tieBreaks: [] }, ...game };
  const held = {
    account: { id: "ana" },
    season,
    jornadaIds: ["j"],
    jornadas: [jornada],
    picks: {},
    marks: {},
  };
  const call = async () => ({ ...held, savedAt: 0, now: now(), items: [] });
  const saves = [];
  const save = (_path, { body, abort }) =>
    new Promise((resolve, reject) => {
      const savedAt = saves.length + 1;
      abort.signal.addEventListener("abort", () => reject(new CallError("offline")));
      saves.push({
        ...body,
        leftAt: Date.now() - START,
        isAwaited: () => !abort.signal.aborted,
        accept: () => pass(resolve({ scores: body.scores, joker: body.joker, overruled: [], savedAt }) ?? 0),
        refuse: (...why) => pass(reject(new CallError(...why)) ?? 0),
      });
    });
  const state = await loadReplicaState(call, vi.fn());
  const drafts = createStoredDrafts(storage, "ana");
  const outbox = openOutbox(
    { call, save, state, drafts },
    { connection: createStore("live"), refresh: vi.fn() },
  );
  return { outbox, saves, state, jornada, storage };
}

test("each pair leaves within a second of its last digit, while typing goes on and no save is answered", async () => {
  const { outbox, saves } = await device({ closesIn: 12_700 });
  const finishedAt = [];
  for (let index = 0; index < 18; index++) {
    outbox.pick(`m${index}`, typed("2- "));
    await pass(600);
    outbox.pick(`m${index}`, typed("2-1"));
    finishedAt.push(Date.now() - START);
    await pass(600);
  }
  const delays = finishedAt.map((at, index) => saves.find(({ scores }) => scores[`m${index}`])?.leftAt - at);
  expect(Math.max(...delays.slice(0, 10))).toBeLessThan(1000);
  expect(delays.slice(10)).toEqual([0, ...Array(7).fill(Number.NaN)]);
  expect(saves.filter(({ isAwaited }) => isAwaited())).toHaveLength(3);
});

test("quick pairs share a save, a half-filled one stays, and a double tap adds nothing", async () => {
  const { outbox, saves } = await device();
  for (const [index, text] of ["0-0", " - ", "2- "].entries()) outbox.pick(`m${index}`, typed(text));
  void outbox.flush();
  void outbox.flush();
  await saves[0].accept();
  await pass(60_000);
  expect(saves.map(({ scores }) => scores)).toEqual([{ m0: score("0-0"), m1: null }]);
  expect(outbox.drafts.get()).toEqual({ m2: typed("2- ") });
  expect(outbox.hasUnsent()).toBe(false);
});

test("a reply takes neither what was typed since nor a later save off the screen", async () => {
  const { outbox, saves, state } = await device();
  for (const text of ["1-0", "2-2"]) {
    outbox.pick("m0", typed(text));
    await pass(1000);
  }
  outbox.pick("m0", typed("3- "));
  await saves[1].accept();
  await saves[0].accept();
  expect(saves[1].timing.sequence).toBeGreaterThan(saves[0].timing.sequence);
  expect(state.own.picks.get()).toEqual({ m0: score("2-2") });
  expect(outbox.drafts.get()).toEqual({ m0: typed("3- ") });
});

describe("after a save has left", () => {
  async function saving(options) {
    const opened = await device(options);
    opened.outbox.pick("m0", typed("1-0"));
    void opened.outbox.flush();
    await pass(1000);
    return opened;
  }

  test.each(["offline", "server_fault", "disk_full"])("%s is said, and it is sent again", async (code) => {
    const { outbox, saves, state } = await saving();
    await saves[0].refuse(code);
    expect(outbox.states.get().j.error.code).toBe(code);
    await pass(7500);
    await saves[1].accept();
    expect(state.own.picks.get()).toEqual({ m0: score("1-0") });
    expect(outbox.states.get().j).toEqual({ isSaving: false });
  });

  test("with no reply it is sent again after ten seconds", async () => {
    const { saves } = await saving();
    await pass(15_000);
    expect(saves.map(({ leftAt }) => leftAt)).toEqual([0, 10_000]);
  });

  test("a refusal is not sent again until the jornada changes", async () => {
    const { saves, state, jornada } = await saving();
    await saves[0].refuse("jornada_closed");
    await pass(60_000);
    expect(saves).toHaveLength(1);
    state.jornadas.put({ ...jornada, revision: 3 });
    await pass(1000);
    expect(saves[1].scores).toEqual({ m0: score("1-0") });
  });

  test.each([
    ["in full", 60_000, 21_000],
    ["until the last moment, if it would outlast the deadline", 15_000, 13_000],
  ])("Retry-After is obeyed %s", async (_how, closesIn, leftAt) => {
    const { outbox, saves } = await saving({ closesIn });
    await saves[0].refuse("server_fault", {}, 20_000);
    outbox.pick("m1", typed("1-1"));
    await pass(20_500);
    expect(saves.slice(1)).toMatchObject([{ leftAt, scores: { m0: score("1-0"), m1: score("1-1") } }]);
  });

  test("the deadline is no loss until the server has stored it", async () => {
    const { outbox, saves, state, jornada } = await saving({ closesIn: 3000 });
    await pass(25_000);
    await saves[0].refuse("offline");
    expect(state.jornadas.store.get()[0].isClosed).toBe(true);
    expect(outbox.losses.get()).toEqual([]);
    state.jornadas.put({ ...jornada, revision: 2, isClosed: true });
    await pass(0);
    expect(outbox.losses.get()).toMatchObject([{ reason: "late", choice: { match: { id: "m0" } } }]);
  });

  test("a reply that comes after signing out writes nothing to the device", async () => {
    const { outbox, saves, storage } = await saving();
    outbox.close();
    storage.clear();
    await saves[0].accept();
    expect(storage.length()).toBe(0);
  });

  test("a tab that failed never sends its typing over another tab's", async () => {
    const first = await saving();
    await first.saves[0].refuse("offline");
    const second = await device({ storage: first.storage });
    second.outbox.pick("m0", typed("2-2"));
    second.outbox.pick("m1", typed("4- "));
    await pass(1000);
    await second.saves[1].accept();
    await pass(60_000);
    expect(first.saves).toHaveLength(1);
    expect(first.outbox.drafts.get()).toEqual({ m1: typed("4- ") });
  });
});

test.each([
  ["its match", "m0", { scores: { m1: score("1-1") }, joker: "m1" }],
  ["the joker, which was on it", "m9", { scores: { m0: score("1-1"), m1: score("1-1") } }],
])("after match_locked the rest leaves at once, without %s", async (_what, matchId, rest) => {
  const { outbox, saves } = await device({ lock: "match", game: { hasJokers: true } });
  for (const id of ["m0", "m1"]) outbox.pick(id, typed("1-1"));
  outbox.setJoker("j", "m1");
  await pass(1000);
  await saves[0].refuse("match_locked", { matchId });
  expect({ scores: saves[1].scores, joker: saves[1].joker }).toEqual(rest);
});

test("a joker waits for its pick, and goes with it", async () => {
  const { outbox, saves, state } = await device({ game: { hasJokers: true, pick: "outcome" } });
  outbox.setJoker("j", "m4");
  await pass(60_000);
  expect(saves).toEqual([]);
  expect(outbox.jokers.get()).toEqual({ j: "m4" });

  outbox.pick("m4", { outcome: "X" });
  await pass(1000);
  await saves[0].accept();
  expect(state.own.jokers.get()).toEqual({ j: "m4" });
  expect(state.own.picks.get()).toEqual({ m4: { outcome: "X" } });
  expect(state.own.scores.get()).toEqual({});
});

test("a choice that the season no longer takes is told, and holds nothing back", async () => {
  const { outbox, saves } = await device({ game: { pick: "outcome" } });
  outbox.pick("m0", typed("1-0"));
  outbox.pick("m1", { outcome: "2" });
  outbox.setJoker("j", "m1");
  await pass(1000);
  expect(saves.map(({ scores, joker }) => [scores, joker])).toEqual([[{ m1: { outcome: "2" } }, undefined]]);
  expect(outbox.losses.get().map(({ reason }) => reason)).toEqual(["gone", "gone"]);
});

test.each([
  ["jumps ahead before the typing", 0, DAY, DAY],
  ["was ahead, and is put right after it", DAY, DAY, 0],
])("a device's clock that %s does not move a choice", async (_how, atFirst, onTyping, onSending) => {
  vi.setSystemTime(START + atFirst);
  const { outbox, saves, state } = await device({ closesIn: 10 * DAY, now: () => START });
  vi.setSystemTime(START + onTyping);
  outbox.pick("m0", typed("1-0"));
  vi.setSystemTime(START + onSending);
  await state.sync();
  void outbox.flush();
  expect(saves[0].timing.choices.m0.at).toBe(START);
});
