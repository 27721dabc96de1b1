import { expect, test } from "vitest";
import { initialsOf } from "./initials-of";

test.each([
  ["Núria Vila Roca", "NV"],
  ["Joan de la Cruz", "JC"],
  ["àlex puig", "ÀP"],
  ["Pau", "P"],
  ["🏆 Ana <b>", "AB"],
  ["🏆", ""],
])("%s is %j", (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
