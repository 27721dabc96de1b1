import { builtInRulesets, classic } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { parseRuleset, sameRuleset } from "../rules/parse-ruleset";
import { CHAMPIONS_LEAGUE_MATCHES } from "./expected-matches";
import { builtInsFor, expectedUnder, fitRuleset, PRESETS, presetOf } from "./presets";

const { champions, league, nations } = PRESETS;

test("the Champions League's preset is the game of a pool that chooses nothing", () => {
  expect(fitRuleset(classic, champions.types)).toBe(classic);
  expect(expectedUnder("champions", champions.matches)).toEqual(CHAMPIONS_LEAGUE_MATCHES);
  expect(builtInsFor(classic)).toEqual(builtInRulesets);
});

test("a pool with types of its own is offered every built-in ruleset in those", () => {
  const types = ["Lligueta", "Final", "Supercopa"];
  const offered = builtInsFor({ ...fitRuleset(classic, types), id: "house" });
  expect(offered.map((ruleset) => ruleset.types)).toEqual(builtInRulesets.map(() => types));
  expect(offered[0].tiers[0].points).toEqual({ Lligueta: 8, Final: 75, Supercopa: 8 });
});

test("a tournament pays its round of 32 as play-offs, and its third place as a semi-final", () => {
  const { id, tiers } = fitRuleset(classic, nations.types);
  expect(id).toBe("classic/nations");
  expect(tiers.map(({ points }) => Object.values(points))).toEqual([
    [8, 20, 30, 40, 50, 50, 75],
    [4, 10, 15, 20, 25, 25, 40],
  ]);
});

test("a league that goes back to the Champions League has its rising points again", () => {
  expect(fitRuleset(fitRuleset(classic, league.types), champions.types)).toBe(classic);
});

test("house rules keep their id, their points and their tie-breaks", () => {
  const tieBreaks = [{ rule: "most-exact", version: 1 }];
  const tiers = [{ rule: "exact", version: 1, points: { Liga: 3 } }];
  const house = { id: "house", version: 4, types: ["Liga"], tiers, bonuses: [], tieBreaks };
  expect(fitRuleset(house, ["Fase de grupos", "Final"])).toMatchObject({
    id: "house",
    tiers: [{ points: { "Fase de grupos": 3, Final: 3 } }],
    tieBreaks,
  });
});

test.each(["league", "nations"])("every built-in ruleset is offered to a %s in its own types", (preset) => {
  const { types } = PRESETS[preset];
  const inForce = { ...fitRuleset(classic, types), version: 3 };
  const offered = builtInsFor(inForce);
  expect(offered.map((ruleset) => [presetOf(ruleset), ruleset.types])).toEqual(
    builtInRulesets.map(() => [preset, types]),
  );
  expect(offered.filter((ruleset) => !sameRuleset(parseRuleset(ruleset, types), ruleset))).toEqual([]);
  expect(offered[0]).toEqual(inForce);
});
