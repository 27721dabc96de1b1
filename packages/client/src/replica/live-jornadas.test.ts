import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createLiveJornadas } from "./live-jornadas";

const DAY = 86_400_000;
beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const jornada = (revision, id = "j") => ({
  id,
  revision,
  date: new Date(60 * DAY).toISOString(),
  isClosed: false,
  matches: [{ id: "m" }],
});

test("an event that arrives late does not undo a newer one, or a deletion", () => {
  const jornadas = createLiveJornadas(Date.now, vi.fn());
  jornadas.put(jornada(3));
  jornadas.put(jornada(2));
  expect(jornadas.revisions()).toEqual({ j: 3 });
  jornadas.remove(jornada(4));
  jornadas.put(jornada(4));
  expect(jornadas.store.get()).toEqual([]);
});

test("an undone deletion brings a jornada back, whichever event comes first", () => {
  const [inOrder, overtaken] = [1, 2].map(() => createLiveJornadas(Date.now, vi.fn()));
  inOrder.remove(jornada(3));
  inOrder.put(jornada(4));
  overtaken.put(jornada(4));
  overtaken.remove(jornada(3));
  expect([inOrder.revisions(), overtaken.revisions()]).toEqual([{ j: 4 }, { j: 4 }]);
});

test("after a restart the server's version wins, even an older or a deleted one", () => {
  const jornadas = createLiveJornadas(Date.now, vi.fn());
  jornadas.put(jornada(9));
  jornadas.put(jornada(1, "newer"));
  jornadas.remove(jornada(5, "restored"));
  jornadas.reconcile(["j", "restored"], [jornada(2), jornada(1, "restored")], true);
  expect(jornadas.revisions()).toEqual({ j: 2, restored: 1 });
});

test("a jornada closes at its deadline by the server's clock, and says so once", () => {
  const onDeadline = vi.fn();
  const jornadas = createLiveJornadas(() => Date.now() + 59 * DAY, onDeadline);
  jornadas.put(jornada(1));
  vi.advanceTimersByTime(DAY - 1);
  expect(jornadas.store.get()[0].isClosed).toBe(false);
  vi.advanceTimersByTime(1);
  const closed = jornadas.store.get();
  expect(closed[0].isClosed).toBe(true);
  jornadas.reconcile(["j"], [], false);
  expect(jornadas.store.get()).toBe(closed);
  expect(onDeadline).toHaveBeenCalledOnce();
});

test("by match, each locks at its kick-off and is said once, and a postponed one waits", () => {
  const onDeadline = vi.fn();
  const jornadas = createLiveJornadas(Date.now, onDeadline);
  const match = (id, days, status) => ({ id, kickoff: new Date(days * DAY).toISOString(), status });
  const matches = [match("a", 1), match("b", 2), match("c", 1, "postponed")];
  const locks = () => jornadas.store.get()[0].matches.map(({ isLocked }) => isLocked);
  jornadas.put({ ...jornada(1), lock: "match", matches });

  vi.advanceTimersByTime(DAY);
  expect(locks()).toEqual([true, undefined, undefined]);
  expect(jornadas.hasUnstoredLock()).toBe(true);
  vi.advanceTimersByTime(DAY);
  expect(locks()).toEqual([true, true, undefined]);
  expect(onDeadline).toHaveBeenCalledTimes(2);

  jornadas.put({ ...jornadas.store.get()[0], revision: 2 });
  expect(jornadas.hasUnstoredLock()).toBe(false);
});
