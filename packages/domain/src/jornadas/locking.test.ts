import { describe, expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { closeJornada, followingLock, isClosedAt, lockedAt, nextLockOf } from "./locking";
import { isOpenToPicks, phaseOf } from "./phase";
import { assertReopenable, reopenJornada, reopenMatch } from "./reopening";

const GOALS = { teamA: 0, teamB: 0 };
const day = (number) => `2026-10-${number}T19:00:00.000Z`;
const at = (number) => Date.parse(day(number));
const phases = (jornada) => jornada.matches.map((match) => phaseOf(jornada, match));
const locks = ({ matches }) => matches.map(({ isLocked }) => isLocked ?? false);

describe("by jornada", () => {
  const open = { isClosed: false, date: day(20), matches: [{}] };
  const played = { ...open, matches: [{}, { result: GOALS }] };

  test("it closes at its deadline, to the millisecond", () => {
    expect([isClosedAt(open, at(20) - 1), isClosedAt(open, at(20))]).toEqual([false, true]);
  });

  test("the admin's close or a first result closes it sooner", () => {
    expect(isClosedAt({ ...open, isClosed: true }, at(19))).toBe(true);
    expect(isClosedAt(played, at(19))).toBe(true);
  });

  test("every match locks with it, and none is marked", () => {
    const closed = lockedAt({ ...open, matches: [{ kickoff: day(22) }, { status: "postponed" }] }, at(20));
    expect(closed.matches.map((match) => isOpenToPicks(closed, match))).toEqual([false, false]);
    expect(locks(closed)).toEqual([false, false]);
  });

  test("it can reopen only before its deadline and with no result", () => {
    expect(refusalOf(() => assertReopenable(open, at(20) - 1))).toBeUndefined();
    expect(refusalOf(() => assertReopenable(open, at(20)))?.code).toBe("reopen_needs_future_date");
    expect(refusalOf(() => assertReopenable(played, at(19)))?.code).toBe("reopen_has_results");
  });
});

describe("by match", () => {
  const jornadaOf = (...matches) => ({
    lock: "match",
    isClosed: false,
    date: day(21),
    matches: matches.map((match, index) => ({ id: `m${index}`, ...match })),
  });
  const spread = jornadaOf({ kickoff: day(20) }, {}, { kickoff: day(22) });

  test("each locks at its kick-off, or at the date if it has none, and the last closes the jornada", () => {
    const states = [at(20) - 1, at(20), at(21), at(22)].map((now) => lockedAt(spread, now));
    expect(states.map((state) => [locks(state), state.isClosed, nextLockOf(state)])).toEqual([
      [[false, false, false], false, day(20)],
      [[true, false, false], false, day(21)],
      [[true, true, false], false, day(22)],
      [[true, true, true], true, undefined],
    ]);
    expect(states[0]).toBe(spread);
  });

  test("a score locks only its own match", () => {
    const jornada = lockedAt(jornadaOf({ result: GOALS }, { live: GOALS }, {}), at(19));
    expect([locks(jornada), phases(jornada)]).toEqual([
      [true, true, false],
      ["played", "live", "open"],
    ]);
  });

  test("time locks neither a postponed match nor a void one, and only the first keeps the jornada open", () => {
    const postponed = lockedAt(jornadaOf({}, { status: "postponed" }), at(30));
    const voided = lockedAt(jornadaOf({}, { status: "void" }), at(30));
    expect([postponed, voided].map((jornada) => [locks(jornada), phases(jornada), jornada.isClosed])).toEqual(
      [
        [[true, false], ["locked", "postponed"], false],
        [[true, false], ["locked", "void"], true],
      ],
    );
    expect(locks(closeJornada(postponed))).toEqual([true, true]);
  });

  test("a lock outlasts a moved kick-off and a postponement", () => {
    const moved = jornadaOf({ isLocked: true, kickoff: day(30) }, { isLocked: true, status: "postponed" });
    expect(locks(lockedAt(moved, at(19)))).toEqual([true, true]);
  });

  test("reopening leaves locked what has kicked off", () => {
    const reopened = { by: "Ana", at: day(20) };
    const closed = closeJornada(spread);
    expect(locks(reopenJornada(closed, reopened))).toEqual([true, false, false]);
    expect(reopenMatch(closed, "m2", reopened).matches[2]).toEqual({ id: "m2", kickoff: day(22), reopened });
    expect(refusalOf(() => reopenMatch(closed, "m0", reopened))).toEqual({
      code: "reopen_needs_future_date",
      field: "kickoff",
      match: 1,
    });
  });

  test("going back to one deadline takes the first kick-off to come", () => {
    const jornada = jornadaOf({ kickoff: day(10), status: "postponed" }, { kickoff: day(20) }, {});
    expect(followingLock(jornada, "jornada")).toEqual({
      ...jornadaOf({ status: "postponed" }, { kickoff: day(20) }, {}),
      lock: "jornada",
      date: day(20),
    });
  });

  test("a jornada in which something has locked keeps its way of locking", () => {
    const partly = lockedAt(spread, at(20));
    const closed = { isClosed: true, date: day(20), matches: [{}] };
    expect(followingLock(partly, "jornada")).toBe(partly);
    expect(followingLock(closed, "match")).toBe(closed);
  });
});
