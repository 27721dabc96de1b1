import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { applyScoreChanges, parseScoreChanges } from "./parse-scores";

const MATCHES = [{ id: "m1" }, { id: "m2" }];
const parse = (value) => parseScoreChanges(value, MATCHES);

test("a save keeps scores and removals, and nothing else", () => {
  expect(parse({ m1: { teamA: 0, teamB: 99, note: "sure" }, m2: null })).toEqual({
    m1: { teamA: 0, teamB: 99 },
    m2: null,
  });
});

test.each([-1, 1.5, "2", 100, null, undefined, Number.NaN])("%j is not a number of goals", (teamB) => {
  expect(refusalOf(() => parse({ m2: { teamA: 1, teamB } }))).toEqual({
    code: "invalid_score",
    match: 2,
    limit: 99,
  });
});

test.each([
  ['{"m3":null}', "unknown_match"],
  ['{"__proto__":null}', "unknown_match"],
  ["[]", "invalid_body"],
  ["null", "invalid_body"],
])("%s is refused as %s", (json, code) => {
  expect(refusalOf(() => parse(JSON.parse(json)))).toEqual({ code });
});

test("after any saves, each match has what was last said of it", () => {
  const change = fc.option(fc.record({ teamA: fc.nat(99), teamB: fc.nat(99) }, { noNullPrototype: true }));
  const save = fc.record({ m1: change, m2: change }, { requiredKeys: [] });
  const property = fc.property(fc.array(save), (saves) => {
    const scores = saves.map(parse).reduce(applyScoreChanges, {});
    for (const { id } of MATCHES)
      expect(scores[id]).toEqual(saves.findLast((one) => id in one)?.[id] ?? undefined);
  });
  fc.assert(property, { seed: 1 });
});
