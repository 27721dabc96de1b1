import { classic } from "@quiniela/scoring-engine";
import { memberId } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import {
  edit,
  editMember,
  get,
  lastLogEntry,
  outcome,
  reasonOf,
  rigForFile,
  rowOf,
  savePicks,
  sheetOf,
  sync,
} from "./requests";

const rig = rigForFile();
let ana;
let pau;
let first;
let played;

const editSeason = ({ id }, body) => rig.admin.collection("seasons").update(id, body);
const paying = (points) => ({
  ...classic,
  id: "house",
  types: Object.keys(points),
  tiers: [{ rule: "exact", version: 1, points }],
});

beforeAll(async () => {
  [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  first = (await sync(ana)).season;
  played = await rig.createJornada({ name: "Jornada 1" });
  await savePicks(ana, played, ["2-1"]);
  await savePicks(pau, played, ["1-0"]);
  await rig.enterResults(played, ["2-1"]);
});

test("the first season exists from the start, private and with the classic ruleset", () => {
  expect(first).toMatchObject({ ruleset: classic, isPublic: false, minutes: 90, revision: 1 });
  expect(first.expectedMatches).toMatchObject({ "Fase de Liga": 144, Final: 1 });
});

test("a new ruleset rescores the season, and a built-in one is filled in from its name", async () => {
  const live = await follow(ana, ["seasons/*"]);
  await editSeason(first, { ruleset: paying({ "Fase de Liga": 10_000 }), minutes: 120 });
  expect((await rowOf(ana)).score).toBe(10_000);
  expect((await live.heard("seasons/*")).record).toMatchObject({ minutes: 120, revision: 2 });
  expect((await lastLogEntry(ana)).action).toBe("ruleset_changed");

  expect((await editSeason(first, { ruleset: { id: "classic", version: 1 } })).ruleset).toEqual(classic);
  expect((await rowOf(ana)).score).toBe(8);
});

test.each([
  [{ id: "classic", version: 2 }, "id"],
  [paying({ "Fase de Liga": 10_001 }), "tiers.0.points.Fase de Liga"],
  [paying({ Final: 1 }), "types.Fase de Liga"],
])("a ruleset that cannot score the season is refused at its place (%#)", async (ruleset, place) => {
  const reason = await reasonOf(editSeason(first, { ruleset }));
  expect(reason).toEqual({ code: "invalid_ruleset", field: "ruleset", place });
  expect((await sync(ana)).season.ruleset).toEqual(classic);
});

describe("once there is a newer season", () => {
  let second;
  let unplayed;

  beforeAll(async () => {
    unplayed = await rig.createJornada();
    second = await rig.admin.collection("seasons").create({ name: "Second" });
  });

  test("that one is current, empty and free to reuse names", async () => {
    expect(await sync(ana)).toMatchObject({ season: { id: second.id, ruleset: classic }, jornadaIds: [] });
    expect((await rowOf(ana)).score).toBe(0);
    expect(await rig.createJornada({ name: "Jornada 1" })).toMatchObject({ seasonId: second.id });
  });

  test("the old one is closed, and only its name and visibility can change", async () => {
    const { jornadas } = await sync(ana, { seasonId: first.id });
    expect(jornadas.map(({ isClosed }) => isClosed)).toEqual([true, true]);

    const refused = await Promise.all(
      [
        rig.createJornada({ seasonId: first.id }),
        edit(rig.admin, unplayed, { name: "Renamed" }),
        rig.enterResults(played, ["0-0"]),
        rig.admin.collection("jornadas").delete(played.id),
        editSeason(first, { minutes: 90 }),
        editSeason(first, { expectedMatches: { Final: 2 } }),
        editSeason(first, { ruleset: paying({ "Fase de Liga": 1 }) }),
      ].map(outcome),
    );
    expect(new Set(refused)).toEqual(new Set(["400 season_finished"]));
    expect(await editSeason(first, { name: "First", isPublic: true, isFinished: false })).toMatchObject({
      name: "First",
      isPublic: true,
      isFinished: true,
    });
  });

  test("the old table, roster and sheets outlive whatever happens to members", async () => {
    const season = { season: first.id };
    const snapshot = () =>
      Promise.all([
        get(rig.admin, "standings", season),
        get(rig.admin, "roster", season),
        sheetOf(rig.admin, played),
      ]);
    const before = await snapshot();
    expect(before[0].rows.map(({ name, score }) => [name, score])).toEqual([
      ["Ana", 8],
      ["Pau", 4],
      ["Admin", 0],
    ]);

    await editMember(ana, ana, { firstName: "Anna" });
    await editMember(rig.admin, ana, { isViewer: true });
    await rig.admin.collection("users").delete(memberId(pau));
    await rig.register();
    await rig.restart();
    expect(await snapshot()).toEqual(before);
  });
});
