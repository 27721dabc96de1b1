import { expect, test } from "vitest";
import { monthsOf } from "./months-of";

test("a month runs from its first deadline to its last, by the reader's calendar and in its own year", () => {
  const days = [
    new Date(2026, 7, 15),
    new Date(2026, 7, 31, 23, 59),
    new Date(2026, 8, 1),
    new Date(2027, 7, 1),
  ];
  const months = monthsOf(days.map((day, index) => ({ id: `j${index}`, date: day.toISOString() })));
  expect(months.map(({ from, to }) => `${from} ${to}`)).toEqual(["j0 j1", "j2 j2", "j3 j3"]);
});
