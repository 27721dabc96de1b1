import { readFixtures } from "@quiniela/importers";
import { beforeEach, expect, test } from "vitest";
import {
  edit,
  get,
  lastLogEntry,
  outcome,
  post,
  rigForFile,
  rowOf,
  scoreText,
  storedPicks,
  sync,
} from "./requests";

const rig = rigForFile();
let seasons = 0;
beforeEach(() => rig.admin.collection("seasons").create({ name: `Season ${++seasons}` }));

async function preview(text, choices) {
  const { season, jornadas } = await sync(rig.admin);
  const reading = await readFixtures(text, { minutes: 90, language: "en", zone: "UTC" });
  const revisions = Object.fromEntries([season, ...jornadas].map(({ id, revision }) => [id, revision]));
  return { seasonId: season.id, revisions, jornadas: reading.jornadas, choices };
}

const apply = (request) => post(rig.admin, "import", request);
const stored = async () => (await sync(rig.admin)).jornadas;
const resultsOf = ({ matches }) => matches.map(({ result }) => scoreText(result));

async function importText(text, choices) {
  await apply(await preview(text, choices));
  return stored();
}

const SEASON = `Matchday 1
2020-09-16 19:00 Vallès - Norte 2-0
Matchday 2
2099-10-01 19:00 Norte - Süd
21:00 Azul - Vallès`;

test("an import creates jornadas, closed where they are past, and is logged", async () => {
  expect(await importText(SEASON)).toMatchObject([
    {
      name: "Matchday 1",
      type: "Fase de Liga",
      isClosed: true,
      sheetHash: expect.stringMatching(/./),
      matches: [{ result: { teamA: 2, teamB: 0 } }],
    },
    {
      name: "Matchday 2",
      date: "2099-10-01T19:00:00.000Z",
      isClosed: false,
      matches: [{ id: expect.stringMatching(/^m\d+$/) }, {}],
    },
  ]);
  expect(await lastLogEntry(rig.admin)).toEqual({
    actor: "Admin",
    action: "fixtures_imported",
    details: { created: ["Matchday 1", "Matchday 2"], changed: [] },
  });
});

test("a preview that names no revisions is refused", async () => {
  await importText(SEASON);
  expect(await outcome(apply({ ...(await preview(SEASON)), revisions: {} }))).toBe("409 stale_revision");
});

test("importing again writes nothing", async () => {
  const before = await importText(SEASON);
  expect(await importText(SEASON)).toEqual(before);
});

test("picks are kept through a moved kick-off, a new match and a result, and then score", async () => {
  const player = await rig.register();
  const [, open] = await importText(SEASON);
  await rig.predict(player, open, ["2-1", "0-0"]);

  const [, moved] = await importText(`${SEASON.replace("2099-10-01 19", "2099-10-02 18")}\nEste - Oeste`);
  expect(moved).toMatchObject({ date: "2099-10-02T18:00:00.000Z", isClosed: false });
  const [, played] = await importText("Norte - Süd 2-1");
  expect(played.isClosed).toBe(true);
  expect(await storedPicks(player, played)).toEqual(["2-1", "0-0", undefined]);
  expect((await rowOf(player)).score).toBe(8);
});

test("a later kick-off does not reopen a jornada", async () => {
  const [closed] = await importText("Final\n2020-05-30 19:00 Vallès - Norte");
  const [moved] = await importText("Final\n2099-05-30 19:00 Vallès - Norte");
  expect(moved).toMatchObject({
    isClosed: true,
    date: closed.date,
    matches: [{ kickoff: "2099-05-30T19:00:00.000Z" }],
  });
});

test("an import corrects its own result, and none that was entered, corrected or cleared by hand", async () => {
  const file = (score, last) =>
    `Matchday 1\n2020-09-16 19:00 A - B ${score}\nC - D ${score}\nE - F ${score}\nG - H ${last}`;
  const [jornada] = await importText(file("1-0", ""));
  await rig.enterResults(jornada, ["1-0", "5-5", null, "4-4"]);
  const [after] = await importText(file("2-0", "2-0"));
  expect(resultsOf(after)).toEqual(["2-0", "5-5", undefined, "4-4"]);
  const { items } = await rig.admin.collection("log").getList(1, 2, { sort: "-@rowid" });
  expect(items[1].details.changes).toEqual([
    { teamA: "A", teamB: "B", from: { teamA: 1, teamB: 0 }, to: { teamA: 2, teamB: 0 } },
  ]);
});

test("a doubtful score is stored only as confirmed, and then stands", async () => {
  const final = "Final\n2020-05-30 19:00 Vallès - Norte 2-1";
  expect((await importText(final)).map(resultsOf)).toEqual([[undefined]]);
  await importText(final, { scores: { 0: { teamA: 1, teamB: 1 } } });
  expect((await importText(`${final} aet (0-0)`)).map(resultsOf)).toEqual([["1-1"]]);
});

test("aliases and short names are remembered, in the next season too", async () => {
  await importText("Final\n2099-05-30 19:00 Reial Club Nord - Athletic Sud");
  const other = "Final\n2099-05-30 19:00 RCN - Athletic Sud";
  await importText(other, {
    aliases: [{ spelling: "RCN", name: "Reial Club Nord" }],
    shortNames: [{ spelling: "Reial Club Nord", name: "Nord" }],
  });
  const expected = [{ matches: [{ teamA: "Nord", teamB: "Athletic Sud" }] }];
  expect(await importText(other)).toMatchObject(expected);
  expect((await get(rig.admin, "import")).aliases).toContainEqual({ spelling: "RCN", name: "Nord" });

  await rig.admin.collection("seasons").create({ name: "The next" });
  expect(await importText(other)).toMatchObject(expected);
});

test("a preview is refused once the season has changed, so a double click imports once", async () => {
  const request = await preview(SEASON);
  const outcomes = await Promise.all([outcome(apply(request)), outcome(apply(request))]);
  expect(new Set(outcomes)).toEqual(new Set(["409 stale_revision", "accepted"]));

  const next = await preview("Norte - Süd 2-1");
  await edit(rig.admin, (await stored())[1], { name: "Renamed" });
  expect(await outcome(apply(next))).toBe("409 stale_revision");
});

test.each([
  ["unknown_type", (request) => Object.assign(request.choices, { types: { "new-2": "Friendly" } })],
  ["date_after_kickoff", (request) => Object.assign(request.jornadas[1], { date: "2099-12-01T00:00:00Z" })],
  [
    "invalid_score",
    (request) => Object.assign(request.jornadas[1].matches[0], { result: { teamA: 100, teamB: 0 } }),
  ],
  ["team_required", (request) => Object.assign(request.jornadas[1].matches[1], { teamB: " " })],
  ["invalid_body", (request) => Object.assign(request, { jornadas: "all" })],
])("one bad part is refused as %s, and nothing is stored", async (code, spoil) => {
  const request = await preview(SEASON, { aliases: [{ spelling: "Unsaved", name: "Norte" }] });
  spoil(request);
  expect(await outcome(apply(request))).toBe(`400 ${code}`);
  expect(await stored()).toEqual([]);
  expect((await get(rig.admin, "import")).aliases).not.toContainEqual({
    spelling: "Unsaved",
    name: "Norte",
  });
});

test("a finished season takes no import", async () => {
  const request = await preview(SEASON);
  await rig.admin.collection("seasons").create({ name: "After" });
  expect(await outcome(apply(request))).toMatch(/ season_finished$/);
});

test("a jornada whose results were imported can be deleted", async () => {
  const [played] = await importText(SEASON);
  await rig.admin.collection("jornadas").delete(played.id);
  expect((await get(rig.admin, "import")).resultSources).toEqual({});
});

test("a team takes the place of a stored placeholder, and the predictions stay", async () => {
  const request = await preview("Jornada 1\n2099-06-11 18:00 Alba - Brisa");
  request.jornadas[0].matches[0].teamB = "Zona C (CUM/DUN/ENC)";
  await apply(request);
  const [before] = await stored();
  const player = await rig.register();
  await rig.predict(player, before, ["2-1"]);
  const [after] = await importText("Jornada 1\n2099-06-11 18:00 Alba - Duna");
  expect(after.matches).toMatchObject([{ id: before.matches[0].id, teamA: "Alba", teamB: "Duna" }]);
  expect(await storedPicks(player, after)).toEqual(["2-1"]);
});

test("the pool remembers the last 200 layouts of columns, and takes none that is misshapen", async () => {
  const layout = { roles: ["teamA", null, "teamB"], hasHeader: true };
  const remember = (layouts) => post(rig.admin, "import/layouts", { layouts });
  await remember(
    Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`fixtures:${index + 100}`, layout])),
  );
  await remember({ "fixtures:100": { ...layout, roles: ["match"] }, "picks:1": layout });
  const { layouts } = await get(rig.admin, "import");
  expect(Object.keys(layouts)).toHaveLength(200);
  expect(layouts).toMatchObject({ "fixtures:100": { roles: ["match"] }, "picks:1": layout });
  expect(layouts).not.toHaveProperty("fixtures:101");
  expect(await outcome(remember({ "picks:1": { roles: [{}], hasHeader: true } }))).toBe("400 invalid_body");
});
