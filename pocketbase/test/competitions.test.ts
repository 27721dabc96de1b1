import { fitRuleset, PRESETS } from "@quiniela/domain";
import { classic } from "@quiniela/scoring-engine";
import { providerMatch, startOpenfootball, startProvider } from "@quiniela/test-rig";
import { afterAll, expect, test } from "vitest";
import { fromNow, get, HOUR, outcome, patch, post, rigForFile, savePicks, sync } from "./requests";

const [source, provider] = await Promise.all([startOpenfootball(), startProvider()]);
const rig = rigForFile({
  env: { QUINIELA_OPENFOOTBALL_URL: `${source.url}/`, QUINIELA_FOOTBALL_DATA_URL: provider.url },
});
afterAll(() => Promise.all([source.stop(), provider.stop()]));

const CHAMPIONS = "champions-league/master/2025-26/cl.txt";
const fileOf = (id, year = 2025) => get(rig.admin, "competition/file", { id, year });
const seasonOf = async () => (await sync(rig.admin)).season;
const editSeason = async (changes) => rig.admin.collection("seasons").update((await seasonOf()).id, changes);

test("openfootball hears nothing until an admin asks for something of the list", async () => {
  expect(await get(rig.admin, "import")).toEqual({ aliases: [], layouts: {}, resultSources: {} });
  await patch(rig.admin, "competition", { competition: { id: "laliga", year: 2025 } });
  for (const [id, year] of [
    ["../other", 2025],
    ["laliga", "2025/.."],
    ["world-cup", 2027],
  ]) {
    expect(await outcome(fileOf(id, year))).toBe("400 competition_unknown");
  }
  expect(source.asked).toEqual([]);
});

test("a file comes as it is, from the first of its paths that has it", async () => {
  const [json, text] = ["football.json/master/2026-27/es.1.json", "espana/master/2026-27/1-liga.txt"];
  expect(await outcome(fileOf("laliga", 2026))).toBe("404 competition_missing");
  expect(source.asked).toEqual([json, text]);
  source.files[text] = "Alavés v Málaga";
  expect(await fileOf("laliga", 2026)).toEqual({ path: text, text: "Alavés v Málaga" });
  source.files[json] = "{}";
  expect(await fileOf("laliga", 2026)).toEqual({ path: json, text: "{}" });
});

test.each([
  ["a fault", "unreachable", (response) => response.writeHead(500).end()],
  ["a dropped connection", "unreachable", (response) => response.destroy()],
  [
    "a reply with no end",
    "too_large",
    function flood(response) {
      response.write(Buffer.alloc(256 * 1024, "x"), (error) => error || flood(response));
    },
  ],
])("%s is competition_%s", async (_name, code, answer) => {
  source.files[CHAMPIONS] = answer;
  expect(await outcome(fileOf("champions-league"))).toBe(`502 competition_${code}`);
});

test("new rules go unannounced on request, but only while nobody has predicted", async () => {
  const ruleset = fitRuleset(classic, PRESETS.nations.types);
  await editSeason({ ruleset, isQuiet: true });
  expect(await seasonOf()).toMatchObject({ ruleset, rulesChangedAt: "" });

  const jornada = await rig.createJornada({ type: "Final" });
  await savePicks(rig.admin, jornada, ["1-0"]);
  await editSeason({ ruleset: classic, isQuiet: true });
  expect((await seasonOf()).rulesChangedAt).not.toBe("");
});

test("a slow reply holds up no save", async () => {
  const jornada = await rig.createJornada({ type: "Final" });
  const held = new Promise((resolve) => {
    source.files[CHAMPIONS] = resolve;
  });
  const file = fileOf("champions-league");
  const response = await held;
  expect(await outcome(savePicks(rig.admin, jornada, ["2-1"]))).toBe("accepted");
  response.end("At last");
  expect((await file).text).toBe("At last");
});

test.each([
  [{ competition: { id: "laliga" } }, "400 competition_unknown"],
  [{ skipped: { stages: ["groups"] } }, "400 invalid_body"],
  [{ skipped: { matchdays: 1.5 } }, "400 invalid_body"],
  [{ skipped: "league" }, "400 invalid_body"],
])("%j is refused", async (body, refusal) => {
  expect(await outcome(patch(rig.admin, "competition", body))).toBe(refusal);
});

test("a sync leaves out the rounds that were ticked off, and the next season starts with none", async () => {
  await rig.admin.collection("seasons").create({ name: "Knockouts" });
  const choice = {
    competition: { id: "champions-league", year: 2026 },
    skipped: { stages: ["league"], matchdays: 0 },
  };
  await patch(rig.admin, "competition", choice);
  await editSeason({ name: "Knockouts only" });
  expect(await get(rig.admin, "import")).toMatchObject(choice);

  provider.matches = [
    providerMatch("Vallès - Norte", fromNow(24 * HOUR)),
    providerMatch("Norte - Azul", fromNow(900 * HOUR), { stage: "FINAL", matchday: 0 }),
  ];
  await post(rig.admin, "feed", { token: "good", competition: "CL", year: 2026 });
  expect((await sync(rig.admin)).jornadas.map(({ name }) => name)).toEqual(["Final"]);

  await rig.admin.collection("seasons").create({ name: "Next" });
  expect(await get(rig.admin, "import")).toEqual({ aliases: [], layouts: {}, resultSources: {} });
});
