import { expect, test } from "vitest";
import { pointsAxis, positionAxis, shortName } from "./axes";

test.each([
  [0, 25],
  [25, 25],
  [26, 50],
  [292, 300],
])("a leader on %i points gives an axis up to %i", (highest, top) => {
  expect(pointsAxis([highest]).top).toBe(top);
});

test("the points axis has five gridlines above its baseline", () => {
  expect(pointsAxis([292]).ticks).toEqual([0, 60, 120, 180, 240, 300]);
});

test("the points axis holds a total that an adjustment took from its peak to below zero", () => {
  expect(pointsAxis([40, -10]).ticks).toEqual([-10, 0, 10, 20, 30, 40, 50]);
});

test.each([
  [1, [1]],
  [4, [1, 2, 3, 4]],
  [30, [1, 5, 10, 15, 20, 25, 30]],
  [1000, [1, 200, 400, 600, 800, 1000]],
])("the positions of %i players are marked in whole numbers from the first", (players, ticks) => {
  expect(positionAxis(players)).toEqual({ top: 1, bottom: players, ticks });
});

test.each([
  ["Jornada 6", "J6"],
  ["Matchday 12", "M12"],
  ["J3", "J3"],
  ["Jornada 4 · ajornada", "J4"],
  ["Semifinals · tornada", "ST"],
  ["Última", "Ú"],
  ["Quarter-finals (first leg)", "QF¹"],
  ["Round of 16 (second leg)", "R16²"],
  ["7", "7"],
  ["🏆", "🏆"],
])("%s is labelled %s", (name, label) => {
  expect(shortName(name)).toBe(label);
});
