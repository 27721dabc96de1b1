import { expect, test } from "vitest";
import { spreadLabels } from "./spread-labels";

test.each([
  ["with room stay where they are", [10, 20, 70], [10, 20, 70]],
  ["that are level spread around their point", [50, 50, 50], [40, 50, 60]],
  ["push their neighbours in turn", [38, 50, 50, 90], [36, 46, 56, 90]],
  ["stay inside both edges", [0, 0, 100, 100], [0, 10, 90, 100]],
  ["pushed back by an edge make room further up", [75, 100, 100, 100], [70, 80, 90, 100]],
])("labels %s", (_, wanted, placed) => {
  expect(spreadLabels(wanted, 10, 0, 100)).toEqual(placed);
});
