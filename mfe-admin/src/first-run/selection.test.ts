import { CHAMPIONS_LEAGUE_MATCHES, PLAIN_GAME } from "@quiniela/domain";
import { classic } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { isBarred, leavingJornadas, seasonChanges, selectListed } from "./selection";

const season = {
  name: "2026-27",
  ruleset: classic,
  expectedMatches: CHAMPIONS_LEAGUE_MATCHES,
  ...PLAIN_GAME,
};
const fresh = { season, jornadas: [], pickedIds: [], stored: {} };
const champions = { id: "champions-league", year: 2026 };
const laliga = { id: "laliga", year: 2026 };
const jornadas = [
  { id: "first", name: "Jornada 1", type: "Fase de Liga" },
  { id: "second", name: "Matchday 2", type: "Fase de Liga" },
  { id: "final", name: "Final", type: "Final" },
];
const following = { ...fresh, jornadas, stored: { competition: champions } };
const idsOf = (list) => list.map(({ id }) => id);

test("the Champions League keeps the rules of a new pool, and expects nothing of a skipped round", () => {
  expect(seasonChanges(selectListed(champions, { stages: ["league"], matchdays: 0 }), fresh)).toEqual({
    name: "2026-27",
    expectedMatches: { ...CHAMPIONS_LEAGUE_MATCHES, "Fase de Liga": 0 },
  });
});

test("a league joined late expects the matches that are left", () => {
  const read = [1, 2, 3].map((number) => ({ name: `Jornada ${number}`, matches: Array(9).fill({}) }));
  const selection = selectListed({ id: "bundesliga", year: 2026 }, { stages: [], matchdays: 2 });
  expect(seasonChanges(selection, fresh, read)).toMatchObject({
    lock: "match",
    ruleset: { id: "classic/league", types: ["Liga"] },
    expectedMatches: { Liga: 288 },
  });
});

test("a Euro has no round of 32 or third place, and leaves a name that the organiser gave", () => {
  const named = { ...fresh, season: { ...season, name: "Summer" } };
  const changes = seasonChanges(selectListed({ id: "euro", year: 2028 }), named);
  expect(changes.ruleset.types).toEqual(["Fase de grupos", "Octavos", "Quartos", "Semis", "Final"]);
  expect(changes).not.toHaveProperty("name");
});

test("a change of mind clears the season, until someone has predicted", () => {
  expect(idsOf(leavingJornadas(selectListed(laliga), following))).toEqual(["first", "second", "final"]);
  expect(isBarred(selectListed(laliga), following)).toBe(false);
  expect(isBarred(selectListed(laliga), { ...following, pickedIds: ["first"] })).toBe(true);
});

test("a round that is ticked off takes its jornadas with it, but for those with a pick", () => {
  const selection = selectListed(champions, { stages: ["league"], matchdays: 0 });
  expect(idsOf(leavingJornadas(selection, { ...following, pickedIds: ["first"] }))).toEqual(["second"]);
});

test("a season under way that takes up the list keeps its jornadas and its rules", () => {
  const underWay = { ...fresh, jornadas, pickedIds: ["first"] };
  expect(leavingJornadas(selectListed(laliga), underWay)).toEqual([]);
  expect(seasonChanges(selectListed(laliga), underWay)).toEqual({});
});
