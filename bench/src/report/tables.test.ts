import { expect, test } from "vitest";
import { figuresTable, targetsTable } from "./tables";

const cellsOf = (table) =>
  table
    .split("\n")
    .slice(2)
    .map((line) => line.split(/\s*\|\s*/).slice(1, -1));

const measured = new Map([
  [
    1000,
    {
      product: { saveRate: [500, 300, 400, 900], typing: [50, 50, 120] },
      byMatch: {},
      release: {},
      baseline: { saveRate: [45] },
    },
  ],
  [10_000, { product: { saveRate: [30] }, byMatch: {}, release: {}, baseline: {} }],
]);

test("a figure is its median and spread, with the baseline's below it", () => {
  expect(cellsOf(figuresTable(measured))).toEqual([
    ["Saves of 18 picks, 50 at a time (a second)", "450 (300–900) ×4", "30"],
    ["… the baseline", "45", ""],
    ["Phone: longest task while typing (ms)", "50 (50–120) ×3", ""],
  ]);
});

test("ratios are of medians, a limit holds for the worst sample, and what was not measured is not judged", () => {
  expect(cellsOf(targetsTable(measured))).toEqual([
    ["Saves, to the baseline's rate", "10×", "at least 10×", "met"],
    ["Ten times the players: a save", "15×", "at most 12×", "MISSED"],
    ["The longest task while typing", "120 ms", "at most 100 ms", "MISSED"],
  ]);
});
