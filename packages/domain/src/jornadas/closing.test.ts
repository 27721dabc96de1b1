import { expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { assertReopenable, isClosedAt } from "./closing";

const DEADLINE = Date.UTC(2026, 9, 20, 19);
const open = { isClosed: false, date: "2026-10-20T19:00:00.000Z", matches: [{}] };
const played = { ...open, matches: [{}, { result: { teamA: 0, teamB: 0 } }] };

test("a jornada closes at its deadline, to the millisecond", () => {
  expect([isClosedAt(open, DEADLINE - 1), isClosedAt(open, DEADLINE)]).toEqual([false, true]);
});

test("the admin's close or a first result closes it sooner", () => {
  expect(isClosedAt({ ...open, isClosed: true }, DEADLINE - 1)).toBe(true);
  expect(isClosedAt(played, DEADLINE - 1)).toBe(true);
});

test("it can reopen only before its deadline and with no result", () => {
  expect(refusalOf(() => assertReopenable(open, DEADLINE - 1))).toBeUndefined();
  expect(refusalOf(() => assertReopenable(open, DEADLINE))?.code).toBe("reopen_needs_future_date");
  expect(refusalOf(() => assertReopenable(played, DEADLINE - 1))?.code).toBe("reopen_has_results");
});
