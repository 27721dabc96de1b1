import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "../../test/refusal-of";
import { parseJornada } from "./parse-jornada";

const MATCH = { teamA: "A", teamB: "B" };
const VALID = { name: "Final", type: "Final", date: "2027-05-29T19:00:00.000Z", matches: [MATCH] };
const parse = (given) => parseJornada({ ...VALID, ...given }, ["Final"]);

test("a draft is tidied, and keeps only what an admin writes", () => {
  const written = {
    id: "m1",
    teamA: " A ",
    teamB: "B",
    kickoff: "2027-05-29T21:00+02:00",
    status: "postponed",
  };
  expect(
    parse({ name: " Final ", isClosed: true, matches: [{ ...written, result: { teamA: 1, teamB: 0 } }] }),
  ).toEqual({
    ...VALID,
    matches: [{ ...MATCH, id: "m1", kickoff: VALID.date, status: "postponed" }],
  });
});

test.each([
  [{ type: "Semis" }, { code: "unknown_type", field: "type" }],
  [{ date: "2027-05-29" }, { code: "invalid_date", field: "date" }],
  [{ matches: {} }, { code: "matches_required", field: "matches" }],
  [{ matches: Array(65).fill(MATCH) }, { code: "too_many_matches", field: "matches", limit: 64 }],
  [{ matches: [MATCH, "A-B"] }, { code: "invalid_match", match: 2 }],
  [{ matches: [{ ...MATCH, status: "late" }] }, { code: "invalid_match", field: "status", match: 1 }],
  [
    { matches: [{ ...MATCH, teamA: "A".repeat(81) }] },
    { code: "team_too_long", field: "teamA", match: 1, limit: 80 },
  ],
  [{ matches: [{ ...MATCH, kickoff: "21:00" }] }, { code: "invalid_date", field: "kickoff", match: 1 }],
  [
    { matches: [MATCH, { ...MATCH, kickoff: "2027-05-29T18:59Z" }] },
    { code: "date_after_kickoff", field: "date", match: 2 },
  ],
])("a refusal names the place at fault (%#)", (given, refusal) => {
  expect(refusalOf(() => parse(given))).toEqual(refusal);
});

test("any JSON in any field is refused by name, or else gives a draft that passes again", () => {
  const inJornada = fc
    .tuple(fc.constantFrom(...Object.keys(VALID)), fc.jsonValue())
    .map(([field, value]) => ({ [field]: value }));
  const inMatch = fc
    .tuple(fc.constantFrom("id", "teamA", "kickoff", "status"), fc.jsonValue())
    .map(([field, value]) => ({ matches: [{ ...MATCH, [field]: value }] }));
  const property = fc.property(fc.oneof(inJornada, inMatch), (given) => {
    if (!refusalOf(() => parse(given))) expect(parse(parse(given))).toEqual(parse(given));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
