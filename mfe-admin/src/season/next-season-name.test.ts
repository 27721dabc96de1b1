import { expect, test } from "vitest";
import { nextSeasonName } from "./next-season-name";

test.each([
  ["2026-27", "2027-28"],
  ["Lliga 2026/2027", "Lliga 2027/2028"],
  ["Champions 08/09", "Champions 09/10"],
  ["2098-99", "2099-00"],
  ["Copa 2026", "Copa 2027"],
  ["Els de sempre", ""],
])("after %s the suggestion is %j", (name, next) => {
  expect(nextSeasonName(name)).toBe(next);
});
