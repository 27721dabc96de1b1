import { OWN_PICKS_TOPIC } from "@quiniela/api";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { follow } from "./follow";
import {
  edit,
  editMatches,
  outcome,
  patch,
  reasonOf,
  reread,
  rigForFile,
  rowOf,
  savePicks,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";
import { passTime, SQL_ROUTE } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
let ana;
let jornada;
let ids;

beforeAll(async () => {
  ana = await rig.register();
});

beforeEach(async () => {
  await rig.admin.collection("seasons").create({ name: "Jokers", lock: "match", hasJokers: true });
  jornada = await rig.createJornada();
  ids = jornada.matches.map(({ id }) => id);
  await savePicks(ana, jornada, ["2-1", "0-0"], 0);
});

const moveJoker = (index) => savePicks(ana, jornada, [], index);
const storedJoker = async () => (await sync(ana)).jokers[jornada.id];

test("a joker doubles what its match pays, and no count of hits", async () => {
  await rig.enterResults(jornada, ["2-1", "1-1"]);
  expect(await rowOf(ana)).toMatchObject({ score: 20, exactMatches: 1, outcomeMatches: 1 });
  expect((await sheetOf(ana, jornada)).picks).toEqual({ [ids[0]]: "2-1*", [ids[1]]: "0-0" });
});

test("it moves among open matches, stays when left out, and reaches the player's other devices", async () => {
  const other = await follow(ana, [OWN_PICKS_TOPIC]);
  expect(await patch(ana, `jornadas/${jornada.id}/predictions`, { joker: ids[1] })).toMatchObject({
    joker: ids[1],
  });
  expect(await other.heard(OWN_PICKS_TOPIC)).toMatchObject({ jornadaId: jornada.id, joker: ids[1] });
  expect((await savePicks(ana, jornada, ["1-1", "3-3"])).joker).toBe(ids[1]);
  expect((await moveJoker(null)).joker).toBeNull();
});

test("it needs a pick, and goes when the pick goes", async () => {
  expect(await outcome(savePicks(ana, jornada, ["5-5"], 2))).toBe("400 joker_needs_pick");
  expect([await storedPicks(ana, jornada), await storedJoker()]).toEqual([["2-1", "0-0", undefined], ids[0]]);
  expect((await savePicks(ana, jornada, [null])).joker).toBeNull();
  expect((await savePicks(ana, jornada, ["2-1"])).joker).toBeNull();
});

test.each([
  ["m1", "400 unknown_match"],
  [true, "400 invalid_body"],
])("a joker on %j is a %s", async (joker, expected) => {
  expect(await outcome(moveJoker(joker))).toBe(expected);
});

test("a jornada of one match has none", async () => {
  const { revision, matches } = await reread(ana, jornada);
  await edit(rig.admin, jornada, { revision, matches: matches.slice(0, 1) });
  expect(await storedJoker()).toBeUndefined();
  expect(await outcome(moveJoker(0))).toBe("400 joker_needs_matches");
});

test("it is spent once its match locks, and cannot be put on a locked one", async () => {
  await passTime(rig, jornada, 1);
  expect(await reasonOf(moveJoker(1))).toMatchObject({ code: "match_locked", matchId: ids[1] });
  await passTime(rig, jornada, 0);
  expect(await reasonOf(savePicks(ana, jornada, [undefined, undefined, "1-0"], 2))).toMatchObject({
    code: "match_locked",
    matchId: ids[0],
  });
  expect(await outcome(moveJoker(null))).toBe("400 match_locked");
  expect(await outcome(savePicks(ana, jornada, [undefined, undefined, "1-0"], 0))).toBe("accepted");
});

test.each([
  ["left there counts again", undefined, 16 + 8],
  ["moved counts once", 1, 8 + 16],
])("a void match gives it back, and if that is played after all, one %s", async (_, moved, score) => {
  await passTime(rig, jornada, 0);
  const { sheetHash } = await editMatches(rig.admin, jornada, { 0: { status: "void" } });
  await moveJoker(moved);
  expect((await reread(ana, jornada)).sheetHash).toBe(sheetHash);
  expect((await sheetOf(ana, jornada)).picks).toEqual({ [ids[0]]: "2-1" });

  await editMatches(rig.admin, jornada, { 0: { status: undefined } });
  await rig.enterResults(jornada, ["2-1", "0-0"]);
  expect((await sheetOf(ana, jornada)).picks[ids[moved ?? 0]]).toMatch(/\*$/);
  expect((await rowOf(ana)).score).toBe(score);
});

test("jokers can be turned off until one is spent, which takes back those that were set", async () => {
  await rig.play({ hasJokers: false });
  expect(await outcome(moveJoker(0))).toBe("400 jokers_off");
  await rig.play({ hasJokers: true });
  expect(await storedJoker()).toBeUndefined();
  await moveJoker(0);
  await passTime(rig, jornada, 0);
  expect(await outcome(rig.play({ hasJokers: false }))).toBe("400 joker_spent");
});
