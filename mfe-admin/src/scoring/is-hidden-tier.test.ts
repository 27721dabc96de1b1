import { builtInRules, builtInRulesets } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { isHiddenTier } from "./is-hidden-tier";

const hiddenIn = (tiers) =>
  tiers.filter((_, index) => isHiddenTier(tiers, index, builtInRules)).map(({ rule }) => rule);

test.each(builtInRulesets)("every tier of $id can pay", ({ tiers }) => {
  expect(hiddenIn(tiers)).toEqual([]);
});

test.each([
  [["exact", "outcome", "goal-difference"], ["goal-difference"]],
  [["exact", "rare-exact", "home-goals"], ["rare-exact"]],
  [["rare-exact", "exact", "not-installed"], []],
])("of the tiers %j, %j never pay", (rules, hidden) => {
  expect(hiddenIn(rules.map((rule) => ({ rule, version: 1 })))).toEqual(hidden);
});
