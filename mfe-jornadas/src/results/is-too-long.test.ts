import { expect, test } from "vitest";
import { isTooLong } from "./is-too-long";

test.each([
  [12, 18, true],
  [13, 1, true],
  [12, 8, false],
  [5, 18, false],
])("%i players and %i matches start folded: %s", (players, matches, isFolded) => {
  expect(isTooLong(players, matches)).toBe(isFolded);
});
