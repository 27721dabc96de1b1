import { expect, test } from "vitest";
import { timeLeft } from "./time-left";

test.each([
  [-500, "0 s"],
  [59_999, "59 s"],
  [60_000, "1 min"],
  [(3 * 60 + 12) * 60_000 + 59_000, "3 h 12 min"],
  [49 * 3_600_000, "2 d 1 h"],
])("%i ms reads %s, never more than is left", (milliseconds, text) => {
  expect(timeLeft(milliseconds)).toBe(text);
});
