import { expect, test } from "vitest";
import { builtInRules, builtInTieBreaks, missingRules, missingTieBreaks, referenceTo } from "./index";

test("of all that is built in, a list misses just what belongs in the other", () => {
  const [rules, tieBreaks] = [builtInRules.map(referenceTo), builtInTieBreaks.map(referenceTo)];
  const ruleset = { tiers: rules, bonuses: tieBreaks, tieBreaks: [...rules, ...tieBreaks] };
  expect(missingRules(ruleset)).toEqual(tieBreaks);
  expect(missingTieBreaks(ruleset)).toEqual(rules);
});
