import { playersOf } from "@quiniela/domain";
import { expect, test } from "vitest";
import { readPoints, readTotals } from "./read-totals";

const players = playersOf(
  [
    ["nuria", "Núria", "Vila"],
    ["puig", "Jordi", "Puig"],
    ["serra", "Jordi", "Serra"],
  ].map(([id, firstName, lastName]) => ({ id, firstName, lastName })),
);

test.each([
  "Núria\t120",
  "1\tNURIA VILA\t120\t",
  "Núria\tVila\t120",
  "1. Núria: 120 pts",
  "nuria;120",
  "Núria 120 pnts",
  '"Núria";"120,00"',
  "1.Núria 120",
  "1- Núria 120",
  "🥇 Núria 120",
  "Núria - 120 punts",
])("%j gives Núria 120", (line) => {
  expect(readTotals(line, players)).toEqual({ points: { nuria: "120" }, unread: [] });
});

test("a line that could be two players, or two numbers, is named and not guessed", () => {
  const unread = [
    "Jordi 10",
    "Núria 5 120",
    "Núria 1,5",
    "Núria 1.000",
    "Núria 3 plenos",
    "Laia 3",
    "Jordi Serra 9",
  ];
  expect(readTotals(["Jordi S. -4", "", ...unread].join("\r\n"), players)).toEqual({
    points: { serra: "-4" },
    unread,
  });
});

test("a box holds a whole number with or without its sign", () => {
  expect(["", " +5", "−5", "1.5", "1e3", "-"].map(readPoints)).toEqual([0, 5, -5, NaN, NaN, NaN]);
});
