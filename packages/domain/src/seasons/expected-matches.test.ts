import { expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { matchesToCreate, parseExpectedMatches } from "./expected-matches";

test("a count that is left out is the Champions League's, or unknown for a type that it lacks", () => {
  const types = ["Lliga", "constructor", "Semis", "Final"];
  expect(parseExpectedMatches(undefined, types)).toEqual({ Semis: 4, Final: 1 });
  expect(parseExpectedMatches({ Lliga: 380, Semis: 0, Gone: 3 }, types)).toEqual({
    Lliga: 380,
    Semis: 0,
    Final: 1,
  });
});

test.each([-1, 1.5, "4", null, 6401])("%j is not a count of matches", (count) => {
  expect(refusalOf(() => parseExpectedMatches({ Final: count }, ["Final"]))?.code).toBe(
    "invalid_match_count",
  );
});

test("what is left to create is endless for a type with no count, and never less than none", () => {
  const jornadas = [
    { type: "Semis", matches: [{}, { status: "void" }] },
    { type: "Final", matches: [{}, {}] },
  ];
  expect(matchesToCreate(["Lliga", "Semis", "Final"], { Semis: 4, Final: 1 }, jornadas)).toEqual([
    { type: "Lliga", matches: Number.POSITIVE_INFINITY, jornadas: 0 },
    { type: "Semis", matches: 2, jornadas: 1 },
    { type: "Final", matches: 0, jornadas: 1 },
  ]);
});
