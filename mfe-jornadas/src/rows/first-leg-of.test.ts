import { expect, test } from "vitest";
import { firstLegOf } from "./first-leg-of";

const jornadas = [
  ["Liga", "A", "B"],
  ["Liga", "B", "A"],
  ["Semis", "A", "B"],
  ["Semis", "B", "A"],
  ["Final", "A", "B"],
].map(([type, teamA, teamB], index) => ({
  type,
  date: `2026-0${index + 1}`,
  matches: [{ id: `m${index}`, teamA, teamB }],
}));

test("only the return match of a knockout round has a first leg", () => {
  const legs = jornadas.map(({ matches }) => firstLegOf(matches[0], jornadas, "Liga")?.id);
  expect(legs).toEqual([undefined, undefined, undefined, "m2", undefined]);
});
