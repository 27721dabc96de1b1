import { builtInRulesets, classic, createScorer } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { workedExamples } from "./worked-examples";

const text = ({ teamA, teamB, outcome }) => outcome ?? `${teamA}-${teamB}`;
const examplesOf = (ruleset, rules, game = { pick: "score" }) =>
  workedExamples(createScorer(ruleset, rules), "Fase de Liga", game).map(
    ({ result, prediction, isLone, isJoker, award }) =>
      `${text(result)}: ${text(prediction)}${isJoker ? "*" : ""}${isLone ? " alone" : ""} ${award.points}`,
  );

test.each([
  ["classic", ["2-1: 2-1 8", "2-1: 2-0 4", "2-1: 1-1 0", "1-1: 2-2 4"]],
  ["four-three-two", ["2-1: 2-1 4", "2-1: 1-0 3", "2-1: 2-0 2", "2-1: 1-1 0", "1-1: 2-2 2"]],
  ["close-call", ["2-1: 2-1 6", "2-1: 2-0 3", "2-1: 3-0 2", "2-1: 1-1 0", "1-1: 2-2 3"]],
])("%s shows each way of being paid", (id, expected) => {
  expect(examplesOf(builtInRulesets.find((ruleset) => ruleset.id === id))).toEqual(expected);
});

test("a pick is called lone only where that changes its points", () => {
  const examples = examplesOf(builtInRulesets.find(({ id }) => id === "add-up"));
  expect(examples.slice(0, 2)).toEqual(["2-1: 2-1 alone 15", "2-1: 2-1 10"]);
  expect(examples.filter((example) => example.includes("alone"))).toHaveLength(1);
});

test("a rule that the usual results never show gets a result of its own", () => {
  const rout = { id: "rout", version: 1, holds: ({ result }) => result.teamA > 4 };
  const ruleset = { ...classic, bonuses: [{ ...classic.tiers[1], rule: "rout" }] };
  expect(examplesOf(ruleset, [rout]).at(-1)).toBe("5-0: 5-0 12");
});

test("1X2 is shown in signs, a rule by degree at two degrees, and a joker beside the same pick without it", () => {
  const underdog = builtInRulesets.find(({ id }) => id === "underdog");
  expect(examplesOf(underdog, [], { pick: "outcome", hasJokers: true })).toEqual([
    "2-1: 1 alone 6",
    "2-1: 1 4",
    "2-1: X 0",
    "1-1: X 4",
    "1-1: X* 8",
  ]);
});
