import {
  builtInRulesets,
  builtInTieBreaks,
  classic,
  createSheet,
  referenceTo,
  standings,
} from "@quiniela/scoring-engine";
import { memberId } from "@quiniela/test-rig";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import {
  get,
  lastLogEntry,
  reasonOf,
  reread,
  rigForFile,
  rowOf,
  savePicks,
  scoreText,
  sync,
} from "./requests";

const rig = rigForFile();
const PICKS = { Admin: [], Ana: ["2-1", "0-0"], Pau: ["1-0", "1-1"] };
let members;
let season;
let jornada;

const editSeason = (body) => rig.admin.collection("seasons").update(season.id, body);
const house = (points, type = "Fase de Liga") => ({
  ...classic,
  id: "house",
  types: [type],
  tiers: [{ rule: "exact", version: 1, points: { [type]: points } }],
});

beforeAll(async () => {
  const [Ana, Pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  members = { Admin: rig.admin, Ana, Pau };
  season = (await sync(Ana)).season;
  jornada = await rig.createJornada({ matches: 2 });
  for (const name of ["Ana", "Pau"]) await savePicks(members[name], jornada, PICKS[name]);
  await rig.enterResults(jornada, ["2-1"]);
});

test("a change is logged with both rulesets and dated, and saving it again is no change", async () => {
  expect(season.rulesChangedAt).toBe("");
  const changed = await editSeason({ ruleset: house(1) });
  expect(Date.parse(changed.rulesChangedAt)).toBeGreaterThan(0);
  const entry = { action: "ruleset_changed", details: { from: classic, to: house(1) } };
  expect(await lastLogEntry(members.Ana)).toMatchObject(entry);

  const again = await editSeason({ ruleset: { ...house(1), version: 7 }, rulesChangedAt: "" });
  expect(again).toMatchObject({ ruleset: house(1), rulesChangedAt: changed.rulesChangedAt });
  expect(await lastLogEntry(members.Ana)).toMatchObject(entry);
});

test("an id and version never name two rulesets", async () => {
  const names = [];
  for (const ruleset of [
    house(2),
    { id: "add-up", version: 1 },
    house(3),
    { ...house(4), id: "classic" },
    classic,
  ]) {
    const { id, version } = (await editSeason({ ruleset })).ruleset;
    names.push(`${id} ${version}`);
  }
  expect(names).toEqual(["house 2", "add-up 1", "house 3", "classic 2", "classic 1"]);
});

test("a renamed type takes its jornadas along, and only if the whole change is accepted", async () => {
  const renamedTypes = { "Fase de Liga": "Lliga" };
  expect(await reasonOf(editSeason({ ruleset: house(1.5, "Lliga"), renamedTypes }))).toMatchObject({
    place: "tiers.0.points.Lliga",
  });
  expect(await reasonOf(editSeason({ renamedTypes }))).toMatchObject({ place: "types.Lliga" });
  expect(await reasonOf(editSeason({ renamedTypes: ["Lliga"] }))).toMatchObject({ field: "renamedTypes" });
  expect((await reread(rig.admin, jornada)).type).toBe("Fase de Liga");

  await editSeason({ ruleset: house(5, "Lliga"), renamedTypes });
  expect((await reread(rig.admin, jornada)).type).toBe("Lliga");
  expect((await rowOf(members.Ana)).score).toBe(5);
  await editSeason({ ruleset: classic, renamedTypes: { Lliga: "Fase de Liga" } });
});

test("a renamed round keeps its count of matches", async () => {
  const renamed = JSON.parse(
    JSON.stringify({ ...classic, id: "renamed" }).replaceAll('"Semis"', '"Últims 4"'),
  );
  const { expectedMatches } = await editSeason({ ruleset: renamed, renamedTypes: { Semis: "Últims 4" } });
  expect(expectedMatches).toMatchObject({ "Últims 4": 4, Final: 1 });
  await editSeason({ ruleset: classic });
});

test("a type renamed into a league keeps the organiser's count, and not the Champions League's", async () => {
  const rename = async (from, to) =>
    (await editSeason({ ruleset: house(5, to), renamedTypes: { [from]: to } })).expectedMatches;
  expect(await rename("Fase de Liga", "Lliga")).toEqual({});
  await editSeason({ expectedMatches: { Lliga: 380 } });
  expect(await rename("Lliga", "Primera")).toEqual({ Primera: 380 });
  await editSeason({ ruleset: classic, renamedTypes: { Primera: "Fase de Liga" } });
});

test("under any ruleset, a correction gives the table of the right result entered first", async () => {
  const score = fc.record({ teamA: fc.nat(2), teamB: fc.nat(1) });
  const results = fc.tuple(score, score);
  const players = Object.keys(PICKS).map((name) => ({ id: memberId(members[name]), name }));
  const sheet = createSheet(
    players.flatMap(({ id, name }) =>
      PICKS[name].map(([teamA, , teamB], index) => ({
        playerId: id,
        matchId: `m${index}`,
        score: { teamA, teamB },
      })),
    ),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...builtInRulesets),
    fc.shuffledSubarray(builtInTieBreaks.map(referenceTo)),
    results,
    results,
    async (builtIn, tieBreaks, wrong, right) => {
      const { ruleset } = await editSeason({ ruleset: { ...builtIn, tieBreaks } });
      await rig.enterResults(jornada, wrong.map(scoreText));
      await get(rig.admin, "standings");
      await rig.enterResults(jornada, right.map(scoreText));

      const matches = right.map((result, index) => ({ id: `m${index}`, result }));
      expect((await get(rig.admin, "standings")).rows).toEqual(
        standings({ ruleset, players, jornadas: [{ type: jornada.type, matches, sheet }] }),
      );
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 15 });
});
