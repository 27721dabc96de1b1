import { readFixtures } from "@quiniela/importers";
import { beforeEach, expect, test } from "vitest";
import { edit, editMember, get, lastLogEntry, outcome, post, reread, rigForFile, sync } from "./requests";

const rig = rigForFile();
let seasons = 0;
beforeEach(() => rig.admin.collection("seasons").create({ name: `Season ${++seasons}` }));

const play = (...pairs) => rig.createJornada({ matches: pairs.map(([teamA, teamB]) => ({ teamA, teamB })) });
const teams = async () => (await sync(rig.admin)).teams;
const editTeam = (name, facts) => post(rig.admin, "teams", { name, facts });

async function importText(text, choices) {
  const { season } = await sync(rig.admin);
  const { jornadas } = await readFixtures(text, { minutes: 90, language: "es", zone: "UTC" });
  await post(rig.admin, "import", {
    seasonId: season.id,
    revisions: { [season.id]: season.revision },
    jornadas,
    choices,
  });
  return (await sync(rig.admin)).jornadas;
}

test("a sync tells of the season's teams and no others, and a flag is a file that never changes", async () => {
  await play(["Borussia Mönchengladbach", "Barça"], ["Escòcia", "constructor"]);
  const known = await teams();
  expect(known).toEqual({
    "Borussia Mönchengladbach": { shortName: "Gladbach", code: "BMG", colours: ["#ffffff", "#0b8a47"] },
    Barça: { code: "BAR", colours: ["#1652b8", "#8a1538"] },
    Escòcia: {
      country: {
        code: "SCO",
        flag: expect.any(String),
        names: { ca: "Escòcia", es: "Escocia", en: "Scotland" },
      },
    },
    constructor: {},
  });
  const { headers } = await fetch(rig.url + known.Escòcia.country.flag);
  expect(headers.get("Content-Type")).toBe("image/svg+xml");
  expect(headers.get("Cache-Control")).toContain("immutable");
});

test("they are sent again when they change, and not for a goal", async () => {
  const jornada = await play(["Arsenal", "Vallès"]);
  const { teamsVersion } = await sync(rig.admin);
  await rig.enterResults(jornada, ["1-0"]);
  expect((await sync(rig.admin, { teamsVersion })).teams).toBeUndefined();
  await play(["Chelsea", "Vallès"]);
  expect(Object.keys((await sync(rig.admin, { teamsVersion })).teams)).toEqual([
    "Arsenal",
    "Chelsea",
    "Vallès",
  ]);
});

test("the organiser's facts replace the catalogue's in every season, until they are undone", async () => {
  const { seasonId } = await play(["Andorra", "Els Blaus"]);
  await rig.admin.collection("seasons").create({ name: "Later" });
  const past = async () => (await sync(rig.admin, { seasonId })).teams;
  expect((await past()).Andorra.country.code).toBe("AND");

  await editTeam("Andorra", { shortName: " FC  Andorra ", code: "fcà", colours: ["#0000FF", "#ffcc00"] });
  await editTeam("Els Blaus", { country: "FRA" });
  expect(await past()).toEqual({
    Andorra: { shortName: "FC Andorra", code: "FCÀ", colours: ["#0000ff", "#ffcc00"] },
    "Els Blaus": { country: expect.objectContaining({ code: "FRA" }) },
  });
  expect(await lastLogEntry(rig.admin)).toMatchObject({
    action: "team_edited",
    details: { team: "Els Blaus" },
  });

  await editTeam("Andorra", null);
  expect((await past()).Andorra.country.code).toBe("AND");
  expect((await get(rig.admin, "teams")).edited).toEqual(["Els Blaus"]);
});

test.each([
  [undefined, "invalid_body"],
  [{ shortName: "x".repeat(25) }, "name_too_long"],
  [{ shortName: 7 }, "invalid_body"],
  [{ code: "ABCD" }, "invalid_team_code"],
  [{ code: "<b>" }, "invalid_team_code"],
  [{ colours: ["#ffffff"] }, "invalid_body"],
  [{ colours: ["#ffffff", "red), url(/x"] }, "invalid_body"],
  [{ country: "ZZZ" }, "invalid_body"],
])("the facts %j are refused", async (facts, code) => {
  expect(await outcome(editTeam("Norte", facts))).toBe(`400 ${code}`);
});

test("a club that an import renames keeps its colours", async () => {
  await importText("Matchday 1\n2099-10-01 19:00 Villarreal CF - Norte", {
    shortNames: [{ spelling: "Villarreal CF", name: "Submarí" }],
  });
  expect((await teams()).Submarí).toEqual({ code: "VIL", colours: ["#fdd900", "#fdd900"] });
});

test("an imported name is in each reader's language, until the organiser writes one", async () => {
  const [jornada] = await importText("Quarter-finals\n2099-10-01 19:00 Germany - Norte");
  const names = { ca: "Quarts de final", es: "Cuartos de final", en: "Quarter-finals" };
  expect(jornada).toMatchObject({ name: "Cuartos de final", names });

  await editMember(rig.admin, rig.admin, { language: "ca" });
  const { calendarUrl } = await post(rig.admin, "calendar");
  const calendar = (await (await fetch(calendarUrl)).text()).replaceAll("\r\n ", "");
  expect(calendar).toContain("«Quarts de final»");
  expect(calendar).toContain("Alemanya – Norte");

  await edit(rig.admin, jornada, { name: jornada.name, date: "2099-10-01T18:00:00Z", names: { ca: 1 } });
  expect((await reread(rig.admin, jornada)).names).toEqual(names);
  await edit(rig.admin, jornada, { name: "Quarter-finals" });
  expect((await reread(rig.admin, jornada)).names).toBeNull();
  expect((await rig.createJornada({ name: "Jornada 1", names })).names).toBeFalsy();
});
