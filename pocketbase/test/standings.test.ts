import { connect, memberId } from "@quiniela/test-rig";
import { afterEach, beforeAll, expect, test } from "vitest";
import { edit, editMember, get, outcome, rigForFile, rowOf, savePicks, sheetOf, sync } from "./requests";

const rig = rigForFile();
let players;
let ana;
let pau;

beforeAll(async () => {
  await editMember(rig.admin, rig.admin, { isViewer: true });
  const names = [
    ["Ana", "Vila"],
    ["Pau", "Roca"],
    ["Jordi", "Serra"],
    ["Jordi", "Puig"],
  ];
  players = await Promise.all(names.map(([firstName, lastName]) => rig.register({ firstName, lastName })));
  [ana, pau] = players;
});

afterEach(async () => {
  const jornadas = rig.admin.collection("jornadas");
  for (const { id } of await jornadas.getFullList()) await jornadas.delete(id);
});

const pointsOf = async (member) => (await rowOf(rig.admin, member))?.score;

/** A jornada that Ana has picked and whose results are in. */
async function played(picks, results, options) {
  const jornada = await rig.createJornada({ matches: picks.length, ...options });
  await savePicks(ana, jornada, picks);
  return rig.enterResults(jornada, results);
}

test("no pick is not a pick of 0-0, and no result is not a result of 0-0", async () => {
  const jornada = await played(["0-0", "0-0"], [undefined, "1-0"]);
  expect([await pointsOf(ana), await pointsOf(pau)]).toEqual([0, 0]);
  await rig.enterResults(jornada, ["0-0"]);
  expect([await pointsOf(ana), await pointsOf(pau)]).toEqual([8, 0]);
  expect((await sheetOf(pau, jornada)).players).toEqual([memberId(ana)]);
});

test("the table follows each correction of a result", async () => {
  const jornada = await played(["2-1"], []);
  const points = [];
  for (const result of ["2-1", "3-1", "3-1", "1-1", null]) {
    await rig.enterResults(jornada, [result]);
    points.push(await pointsOf(ana));
  }
  expect(points).toEqual([8, 4, 4, 0, 0]);
});

test("level players share a rank, and namesakes are told apart", async () => {
  const jornada = await rig.createJornada({ matches: 2 });
  const picks = [["1-0"], ["1-0", "1-0"], ["1-0", "2-0"], ["2-0", "1-0"]];
  await Promise.all(players.map((player, index) => savePicks(player, jornada, picks[index])));
  await rig.enterResults(jornada, ["1-0", "1-0"]);

  const { rows } = await get(ana, "standings");
  expect(rows.map(({ rank, name, score }) => [rank, name, score])).toEqual([
    [1, "Pau", 16],
    [2, "Jordi P.", 12],
    [2, "Jordi S.", 12],
    [4, "Ana", 8],
  ]);
});

test("a drawn final pays the draw, by the type that the jornada has now", async () => {
  const jornada = await played(["1-1", "1-2"], ["1-1", "1-1"]);
  expect(await pointsOf(ana)).toBe(8);
  await edit(rig.admin, jornada, { type: "Final" });
  expect(await pointsOf(ana)).toBe(75);
});

test("a postponed match keeps its picks and pays late; a void one pays nobody", async () => {
  const matches = [undefined, "postponed"].map((status) => ({ teamA: "A", teamB: "B", status }));
  const jornada = await played(["1-0", "2-2"], ["1-0"], { matches });
  await played(["0-1"], ["0-2"]);
  expect(await pointsOf(ana)).toBe(12);

  const {
    matches: [first, second],
    revision,
  } = await rig.enterResults(jornada, [undefined, "2-2"]);
  expect(await pointsOf(ana)).toBe(20);
  await edit(rig.admin, jornada, { matches: [{ ...first, status: "void" }, second], revision });
  expect(await pointsOf(ana)).toBe(12);
});

test("a player who becomes a viewer leaves the table, and comes back with every point", async () => {
  await played(["2-1"], ["2-1"]);
  await editMember(rig.admin, ana, { isViewer: true });
  expect(await pointsOf(ana)).toBeUndefined();
  await editMember(rig.admin, ana, { isViewer: false });
  expect(await pointsOf(ana)).toBe(8);
});

test("a latecomer starts from nothing and can pick the next jornada; once removed, they leave its sheet", async () => {
  await played(["2-1"], ["2-1"]);
  expect(await pointsOf(ana)).toBe(8);
  const late = await rig.register();
  expect([await pointsOf(ana), await pointsOf(late)]).toEqual([8, 0]);

  const next = await rig.createJornada();
  await savePicks(late, next, ["1-1"]);
  const { sheetHash } = await rig.enterResults(next, ["0-0"]);
  expect(await pointsOf(late)).toBe(4);

  await rig.admin.collection("users").delete(memberId(late));
  expect([await pointsOf(ana), await pointsOf(late)]).toEqual([8, undefined]);
  expect((await sheetOf(ana, next)).players).toEqual([]);
  expect((await sync(ana)).jornadas.at(-1).sheetHash).not.toBe(sheetHash);
});

test("every reader gets an acknowledged result, however many ask at once", async () => {
  const jornada = await played(["2-1"], []);
  for (const [result, points] of [
    ["2-1", 8],
    ["1-0", 4],
    ["0-0", 0],
    ["2-1", 8],
  ]) {
    const overlapping = Array.from({ length: 5 }, () => pointsOf(ana));
    await rig.enterResults(jornada, [result]);
    expect(await Promise.all(Array.from({ length: 10 }, () => pointsOf(ana)))).toEqual(
      Array(10).fill(points),
    );
    await Promise.all(overlapping);
  }
});

test("anyone reads the table while the season is public, and gets names and totals only", async () => {
  const guest = connect(rig.url);
  const { season } = await sync(ana);
  await rig.admin.collection("seasons").update(season.id, { isPublic: true });
  const { seasonId, rows } = await get(guest, "standings");
  expect(seasonId).toBe(season.id);
  expect(rows[0]).toEqual({
    id: memberId(ana),
    rank: 1,
    name: "Ana",
    score: 0,
    exactMatches: 0,
    outcomeMatches: 0,
  });

  await rig.admin.collection("seasons").update(season.id, { isPublic: false });
  expect(await outcome(get(guest, "standings"))).toBe("401 unauthenticated");
});
