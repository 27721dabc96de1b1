import { describe, expect, test } from "vitest";
import { classic } from "./rulesets/classic";
import { createScorer } from "./scorer";

const score = (teamA, teamB) => ({ teamA, teamB });
const award = (scorer, type, prediction, result) => scorer.award(type, { prediction, result, pool: [] });

describe("classic", () => {
  const scorer = createScorer(classic);

  test("pays an exact score alone, never the outcome on top", () => {
    expect(award(scorer, "Fase de Liga", score(2, 1), score(2, 1))).toMatchObject({
      hit: "exact",
      points: 8,
      reasons: [{ rule: { id: "exact" }, points: 8 }],
    });
  });

  test("pays only the three equal pairs of predicted and real outcome", () => {
    const predictions = [score(1, 0), score(0, 0), score(0, 1)];
    const results = [score(3, 1), score(2, 2), score(1, 3)];
    const points = predictions.map((prediction) =>
      results.map((result) => award(scorer, "Fase de Liga", prediction, result).points),
    );
    expect(points).toEqual([
      [4, 0, 0],
      [0, 4, 0],
      [0, 0, 4],
    ]);
  });
});

describe("a ruleset with plugins", () => {
  const side = (id) => ({ id, version: 1, holds: ({ prediction, result }) => prediction[id] === result[id] });
  const pays = (rule, points) => ({ rule, version: 1, points: { Cup: points } });
  const ruleset = {
    ...classic,
    types: ["Cup"],
    tiers: [pays("outcome", 2), pays("exact", 100)],
    bonuses: [pays("teamA", 10), pays("teamB", 20)],
  };
  const scorer = createScorer(ruleset, [side("teamA"), side("teamB")]);

  test("pays the first tier that holds and every bonus that does, and says why", () => {
    const { hit, points, reasons } = award(scorer, "Cup", score(2, 1), score(2, 1));
    expect([hit, points]).toEqual(["exact", 32]);
    expect(reasons.map(({ rule }) => rule.id)).toEqual(["outcome", "teamA", "teamB"]);
  });

  test("pays a bonus where no tier holds", () => {
    expect(award(scorer, "Cup", score(2, 1), score(2, 3))).toMatchObject({ hit: "miss", points: 10 });
  });
});

test.each([
  [
    "an unknown rule",
    () => createScorer({ ...classic, bonuses: [{ ...classic.tiers[0], rule: "luck" }] }),
    "unknown_rule: luck@1",
  ],
  [
    "an unknown version",
    () => createScorer({ ...classic, tiers: [{ ...classic.tiers[0], version: 2 }] }),
    "unknown_rule: exact@2",
  ],
  [
    "a type with no points",
    () => createScorer({ ...classic, types: ["constructor"] }),
    "unknown_type: constructor",
  ],
  [
    "an unknown tie-break",
    () => createScorer({ ...classic, tieBreaks: [{ rule: "age", version: 1 }] }),
    "unknown_rule: age@1",
  ],
  [
    "a rule that throws",
    () => {
      const scorer = createScorer({ ...classic, bonuses: [{ ...classic.tiers[0], rule: "broken" }] }, [
        { id: "broken", version: 1, holds: ({ pool }) => pool[0].count > 1 },
      ]);
      return award(scorer, "Final", score(1, 0), score(1, 0));
    },
    "rule_failed: broken@1",
  ],
  ["a jornada of another type", () => createScorer(classic).prizes("Friendly"), "unknown_type: Friendly"],
])("%s is a named error, never zero points", (_, attempt, message) => {
  expect(attempt).toThrow(message);
});
