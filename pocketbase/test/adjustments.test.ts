import { memberId } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { follow } from "./follow";
import { get, lastLogEntry, outcome, post, rigForFile, rowOf, sync } from "./requests";

const rig = rigForFile();
let ana;
let pau;

const adjust = (reason, points, more) => post(rig.admin, "adjustments", { reason, points, ...more });
const remove = ({ id }) => rig.admin.send(`/api/quiniela/adjustments/${id}`, { method: "DELETE" });
const table = async (query) =>
  (await get(ana, "standings", query)).rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

beforeAll(async () => {
  [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
});

test("totals that a group brings along rank it at once, and are announced and logged", async () => {
  const live = await follow(ana, ["seasons/*"]);
  await adjust(" So far ", { [memberId(ana)]: 96, [memberId(pau)]: 100, [memberId(rig.admin)]: 0 });
  await live.heard("seasons/*");
  expect(await table()).toEqual(["1 Pau 100", "2 Ana 96", "3 Admin 0"]);
  expect(await lastLogEntry(ana)).toEqual({
    actor: "Admin",
    action: "points_adjusted",
    details: {
      reason: "So far",
      count: 2,
      changes: [
        { member: "Pau Puig", points: 100 },
        { member: "Ana Puig", points: 96 },
      ],
    },
  });
});

test("an adjustment adds to results, outlives their clearing, and can be removed", async () => {
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1"]);
  await rig.enterResults(jornada, ["2-1"]);
  const fine = await adjust("Fine", { [memberId(ana)]: -110 });
  expect(await rowOf(ana)).toMatchObject({ rank: 3, score: -6, exactMatches: 1 });
  expect((await get(ana, "roster")).adjustments).toMatchObject([
    { reason: "So far", after: 0 },
    { id: fine.id, after: 1, points: { [memberId(ana)]: -110 } },
  ]);

  await rig.enterResults(jornada, [null]);
  expect((await rowOf(ana)).score).toBe(-14);
  await remove(fine);
  expect((await rowOf(ana)).score).toBe(96);
  expect(await lastLogEntry(ana)).toMatchObject({
    action: "adjustment_removed",
    details: { reason: "Fine" },
  });
});

test.each([
  ["", 5, "name_required"],
  ["Why", 0, "adjustment_empty"],
  ["Why", 1.5, "invalid_points"],
  ["Why", "5", "invalid_points"],
  ["Why", -1_000_001, "invalid_points"],
])("the reason %j with the points %j is refused", async (reason, points, code) => {
  expect(await outcome(adjust(reason, { [memberId(ana)]: points }))).toBe(`400 ${code}`);
});

test("one unknown player refuses it for all", async () => {
  expect(await outcome(adjust("Why", { [memberId(ana)]: 5, nobody: 5 }))).toBe("400 unknown_player");
  expect((await rowOf(ana)).score).toBe(96);
});

test("adjustments stay with their season when it finishes, whoever leaves", async () => {
  const { season } = await sync(ana);
  const [brought] = (await get(ana, "roster")).adjustments;
  await rig.admin.collection("seasons").create({ name: "Next" });
  await rig.admin.collection("users").delete(memberId(pau));

  expect(await outcome(remove(brought))).toBe("400 season_finished");
  const late = adjust("Late", { [memberId(ana)]: 5 }, { seasonId: season.id });
  expect(await outcome(late)).toBe("400 season_finished");
  expect(await table({ season: season.id })).toEqual(["1 Pau 100", "2 Ana 96", "3 Admin 0"]);
  expect(await table()).toEqual(["1 Admin 0", "1 Ana 0"]);
});

test("a season takes a hundred adjustments and no more", async () => {
  const give = () => outcome(adjust("One more", { [memberId(ana)]: 1 }));
  const outcomes = await Promise.all(Array.from({ length: 101 }, give));
  expect(outcomes.filter((result) => result !== "accepted")).toEqual(["400 too_many_adjustments"]);
  expect((await rowOf(ana)).score).toBe(100);
});
