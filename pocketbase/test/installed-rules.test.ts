import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { classic } from "@quiniela/scoring-engine";
import { installRule } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { fetchAs, get, reasonOf, rigForFile, rowOf, savePicks, sync } from "./requests";
import { createOperator, SQL_ROUTE } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const ruleset = { ...classic, bonuses: [{ ...classic.tiers[1], rule: "brave" }] };
// It throws for one result, which the check does not try.
const HOLDS =
  "({ prediction, result }) => result.teamA === 41 && result.teamB === 42 ? null.x : prediction.teamA > 4";
let season;
let jornada;

const editSeason = (body) => rig.admin.collection("seasons").update(season.id, body);

beforeAll(async () => {
  season = (await sync(rig.admin)).season;
  jornada = await rig.createJornada();
  await savePicks(rig.admin, jornada, ["5-0"]);
  await rig.enterResults(jornada, ["1-0"]);
});

test("a rule is unknown until it is installed, and then scores with no restart", async () => {
  expect(await reasonOf(editSeason({ ruleset }))).toMatchObject({ place: "bonuses.0.rule" });
  await installRule(rig, "brave", HOLDS);
  await editSeason({ ruleset, isPublic: true });
  expect((await rowOf(rig.admin)).score).toBe(8);
});

test("its module is served for ever at the address that members are told, and at no other", async () => {
  const { rules } = await get(rig.admin, "rules");
  expect(rules).toEqual([{ rule: "brave", version: 1, url: expect.any(String) }]);
  const response = await fetch(rig.url + rules[0].url);
  expect(response.headers.get("Cache-Control")).toContain("immutable");
  expect(response.headers.get("Content-Type")).toContain("text/javascript");
  expect(await response.text()).toContain("prediction.teamA > 4");
  expect((await fetch(rig.url + rules[0].url.split("?")[0])).status).toBe(404);
});

test("a backup carries it", async () => {
  await (await createOperator(rig)).backups.create("pool.zip");
  expect(await readFile(join(rig.dataFolder, "pb_data/backups/pool.zip"), "latin1")).toContain(
    "rules/brave@1.js",
  );
});

test("a rule that throws, or whose file is lost, is a named fault and never zero points", async () => {
  const fault = async () => {
    const response = await fetchAs(rig.admin, "/api/quiniela/standings");
    const { code, params } = (await response.json()).data.reason;
    return `${response.status} ${code} ${params.subject}`;
  };
  const announced = async () => (await rig.admin.collection("announcements").getFirstListItem("")).version;
  const before = await announced();
  await rig.enterResults(jornada, ["41-42"]);
  expect(await fault()).toBe("500 rule_failed brave@1");
  expect(await announced()).not.toBe(before);
  const frame = await fetch(`${rig.url}/embed`);
  expect([frame.status, frame.headers.get("Content-Type")]).toEqual([500, "text/html; charset=utf-8"]);

  await rm(join(rig.dataFolder, "pb_data/rules/brave@1.js"));
  expect(await fault()).toBe("500 unknown_rule brave@1");
  await editSeason({ isPublic: false });
  expect(await announced()).toBe("");

  await editSeason({ ruleset: classic });
  expect((await rowOf(rig.admin)).score).toBe(0);
});

test("files that pay by degree, judge outcomes or break ties all score, each only in its own list", async () => {
  const { id: seasonId } = await rig.admin.collection("seasons").create({ name: "Signs", pick: "outcome" });
  const signs = await rig.createJornada({ seasonId, matches: 2 });
  const pau = await rig.register({ firstName: "Pau" });
  await savePicks(rig.admin, signs, ["1", "2"]);
  await savePicks(pau, signs, ["X", "X"]);
  await savePicks(await rig.register({ firstName: "Zoe" }), signs, ["X", "1"]);
  await rig.enterResults(signs, ["0-0", "1-3"]);
  await Promise.all([
    installRule(rig, "goals", {
      judgesOutcomes: "true",
      holds:
        "({ prediction: p, result: r }) => Math.sign(p.teamA - p.teamB) === Math.sign(r.teamA - r.teamB)",
      times: "({ result }) => Math.min(100, result.teamA + result.teamB)",
    }),
    installRule(rig, "fewest", { merits: "(tally) => tally.map(({ outcomeMatches }) => -outcomeMatches)" }),
  ]);
  await rig.register({ firstName: "Idle" });

  const paying = (rule) => [{ ...classic.tiers[1], rule }];
  const change = (lists) =>
    rig.admin.collection("seasons").update(seasonId, { ruleset: { ...classic, ...lists } });
  expect(await reasonOf(change({ tiers: paying("fewest") }))).toMatchObject({ place: "tiers.0.rule" });
  expect(await reasonOf(change({ tieBreaks: paying("goals") }))).toMatchObject({ place: "tieBreaks.0.rule" });
  const tieBreaks = [{ rule: "fewest", version: 1 }];
  expect((await change({ tiers: paying("goals"), tieBreaks })).ruleset.tieBreaks).toEqual(tieBreaks);

  const { rows } = await get(pau, "standings");
  expect(rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`)).toEqual([
    "1 Admin 16",
    "2 Idle 0",
    "3 Pau 0",
    "3 Zoe 0",
  ]);
  expect(await get(pau, "rules")).toMatchObject({
    rules: [{ rule: "goals" }],
    tieBreaks: [{ rule: "fewest" }],
  });
});
