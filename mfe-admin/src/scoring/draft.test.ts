import { builtInRulesets, classic } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { changeOf, draftFrom, withNewType } from "./draft";

const USED = ["Fase de Liga"];
const draft = draftFrom(classic);
const paying = (text) => ({
  ...draft,
  tiers: [{ ...draft.tiers[0], points: { ...draft.tiers[0].points, 5: text } }],
});
const refusedAt = (place) => expect.objectContaining({ params: { field: "ruleset", place } });

test.each(builtInRulesets)("$id, left alone, is saved as itself", (ruleset) => {
  expect(changeOf(draftFrom(ruleset), USED, [])).toEqual({ ruleset, renamedTypes: {} });
});

test("a built-in ruleset with other points is the house rules", () => {
  const { ruleset } = changeOf(paying(" 100 "), USED, []);
  expect([ruleset.id, ruleset.tiers[0].points.Final]).toEqual(["house", 100]);
});

test.each(["", "1.5", "1,5", "-1", "1e2", "10001"])("%j is not a number of points", (text) => {
  expect(() => changeOf(paying(text), USED, [])).toThrow(refusedAt("tiers.0.points.Final"));
});

test("a renamed type keeps its points and its jornadas, and a removed one may not have any", () => {
  const types = [{ ...draft.types[0], name: "Liga" }];
  expect(changeOf({ ...draft, types }, USED, [])).toMatchObject({
    ruleset: { types: ["Liga"], tiers: [{ points: { Liga: 8 } }, { points: { Liga: 4 } }] },
    renamedTypes: { "Fase de Liga": "Liga" },
  });
  expect(() => changeOf({ ...draft, types }, ["Final"], [])).toThrow(refusedAt("types.Final"));
});

test("a new type needs a name, and pays as the last", () => {
  const extended = withNewType(draft);
  expect(() => changeOf(extended, USED, [])).toThrow(refusedAt("types.6"));
  const types = extended.types.with(6, { ...extended.types[6], name: "Supercopa" });
  expect(changeOf({ ...extended, types }, USED, []).ruleset.tiers[0].points.Supercopa).toBe(75);
});
