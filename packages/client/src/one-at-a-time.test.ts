import { expect, test } from "vitest";
import { oneAtATime } from "./one-at-a-time";

test("calls during a run share one later run, even if the first fails", async () => {
  let runs = 0;
  const run = oneAtATime(async () => {
    if (++runs === 1) throw new Error("first");
  });
  const outcomes = await Promise.allSettled([run(), run(), run()]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled", "fulfilled"]);
  expect(runs).toBe(2);
});
