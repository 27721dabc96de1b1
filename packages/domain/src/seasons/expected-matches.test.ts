import { expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { matchesToPick, parseExpectedMatches } from "./expected-matches";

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

test("what is left to pick is what is open or not created, even past the expected count", () => {
  const jornadas = [
    { type: "Semis", isClosed: true, matches: [{}, { status: "void" }] },
    { type: "Final", isClosed: false, matches: [{}, { status: "postponed" }, { status: "void" }] },
  ];
  expect(matchesToPick(["Lliga", "Semis", "Final"], { Semis: 4, Final: 1 }, jornadas)).toEqual({
    Lliga: Number.POSITIVE_INFINITY,
    Semis: 2,
    Final: 2,
  });
});
