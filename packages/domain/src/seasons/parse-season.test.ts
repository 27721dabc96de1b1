import { classic } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { CHAMPIONS_LEAGUE_MATCHES } from "./expected-matches";
import { parseSeason } from "./parse-season";

const VALID = { name: "2026-27", ruleset: classic, minutes: 120 };
const parse = (given, usedTypes = []) => parseSeason({ ...VALID, ...given }, usedTypes);
const withTier = (given) => ({ ...classic, types: ["Final"], tiers: [{ ...classic.tiers[0], ...given }] });

test("a season is private unless told, and a built-in ruleset is filled in", () => {
  expect(parse({ ruleset: { id: "classic", version: 1 } })).toEqual({
    ...VALID,
    lock: "jornada",
    pick: "score",
    hasJokers: false,
    isPublic: false,
    expectedMatches: CHAMPIONS_LEAGUE_MATCHES,
  });
});

test.each([0, 10_000])("a tier may pay %i", (points) => {
  const ruleset = withTier({ points: { Final: points } });
  expect(parse({ ruleset }, ["Final"]).ruleset).toEqual(ruleset);
});

test.each([
  ["minutes", 100],
  ["isPublic", "yes"],
  ["lock", "Match"],
  ["pick", null],
  ["hasJokers", 1],
])("%s cannot be %j", (field, value) => {
  expect(refusalOf(() => parse({ [field]: value }))).toEqual({ code: "invalid_body", field });
});

test.each([
  ["", "classic"],
  ["id", { id: "modern", version: 1 }],
  ["version", { ...classic, version: 0 }],
  ["types", { ...classic, types: [] }],
  ["types.1", { ...classic, types: ["Final", "Final"] }],
  ["types.1", { ...classic, types: ["Final", " "] }],
  ["types.Semis", withTier({})],
  ["tiers", { ...classic, tiers: Array(33).fill(classic.tiers[0]) }],
  ["tiers.1", { ...classic, tiers: [classic.tiers[0], classic.tiers[0]] }],
  ["bonuses", { ...classic, bonuses: undefined }],
  ["tiers.0.rule", withTier({ rule: "luck" })],
  ["tiers.0.rule", withTier({ version: 2 })],
  ["tiers.0.points", withTier({ points: 8 })],
  ...[undefined, -1, 1.5, "8", 10_001].map((Final) => [
    "tiers.0.points.Final",
    withTier({ points: { Final } }),
  ]),
  ["tiers.0.rule", withTier({ rule: "most-exact" })],
  ["tieBreaks.0.rule", { ...classic, tieBreaks: [{ rule: "exact", version: 1 }] }],
  ["tieBreaks.0.rule", { ...classic, tieBreaks: [{ rule: "luck", version: 1 }] }],
])("a ruleset that is wrong at %j is refused there (%#)", (place, ruleset) => {
  expect(refusalOf(() => parse({ ruleset }, ["Semis"]))).toEqual({
    code: "invalid_ruleset",
    field: "ruleset",
    place,
  });
});
