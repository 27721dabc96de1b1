import { memberId } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import {
  edit,
  editMatches,
  fromNow,
  get,
  HOUR,
  lastLogEntry,
  outcome,
  post,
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
let pau;

beforeAll(async () => {
  [ana, pau] = await Promise.all([rig.register(), rig.register()]);
  await rig.play({ lock: "match" });
});

const locks = ({ matches }) => matches.map(({ isLocked }) => isLocked ?? false);

/** Its first two matches have a kick-off, both before its date. Ana has picked all three. */
async function picked() {
  const kickoffs = [fromNow(HOUR), fromNow(2 * HOUR), undefined];
  const matches = kickoffs.map((kickoff, index) => ({ teamA: `A${index}`, teamB: `B${index}`, kickoff }));
  const jornada = await rig.createJornada({ matches });
  await savePicks(ana, jornada, ["2-1", "0-0", "1-3"]);
  return jornada;
}

describe("a kick-off", () => {
  test("refuses whole a save that names its match, and takes one of the rest", async () => {
    const jornada = await picked();
    await passTime(rig, jornada, 1);
    expect(await reasonOf(savePicks(ana, jornada, ["5-5", "5-5"]))).toEqual({
      code: "match_locked",
      match: 2,
      matchId: jornada.matches[1].id,
    });
    await savePicks(ana, jornada, [undefined, undefined, "4-4"]);
    expect(await storedPicks(ana, jornada)).toEqual(["2-1", "0-0", "4-4"]);
  });

  test("shows that match's picks alone, on a sheet of format 2", async () => {
    const jornada = await picked();
    const [first, ...rest] = jornada.matches.map(({ id }) => id);
    await savePicks(pau, jornada, [undefined, "1-1"]);
    expect(await outcome(sheetOf(pau, jornada))).toBe("403 jornada_open");
    await passTime(rig, jornada, 0);
    expect(await sheetOf(pau, jornada)).toEqual({
      format: 2,
      players: [memberId(ana)],
      picks: { [first]: "2-1" },
      hidden: rest,
    });
  });

  test.each([
    [0, "accepted"],
    [1, "404"],
  ])("is stored by a view of the pick of match %i, which answers %s", async (index, expected) => {
    const jornada = await picked();
    await passTime(rig, jornada, 0);
    const view = pau.collection("predictions").getOne(`${memberId(ana)}_${jornada.matches[index].id}`);
    expect(await outcome(view)).toBe(expected);
  });

  test("of the last match that is not void closes the jornada, until that one is on again", async () => {
    const jornada = await picked();
    await editMatches(rig.admin, jornada, { 1: { status: "void" } });
    await passTime(rig, jornada, 0);
    await passTime(rig, jornada);
    const closed = await reread(pau, jornada);
    expect([closed.isClosed, locks(closed)]).toEqual([true, [true, false, true]]);
    expect((await sheetOf(pau, jornada)).hidden).toEqual([jornada.matches[1].id]);

    const resumed = await editMatches(rig.admin, jornada, { 1: { status: undefined } }, { isClosed: true });
    expect([resumed.isClosed, locks(resumed)]).toEqual([false, [true, false, true]]);
  });

  test("does not lock a match that was postponed first", async () => {
    const jornada = await picked();
    await editMatches(rig.admin, jornada, { 0: { status: "postponed" } });
    await passTime(rig, jornada, 0);
    expect(await outcome(savePicks(ana, jornada, ["3-3"]))).toBe("accepted");
    expect(locks(await editMatches(rig.admin, jornada, { 0: { status: undefined } }))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("that has passed unnoticed cannot be moved away, nor its lock left out", async () => {
    const jornada = await picked();
    await passTime(rig, jornada, 0);
    const moved = { kickoff: fromNow(HOUR), status: "postponed", isLocked: undefined };
    const matches = jornada.matches.with(0, { ...jornada.matches[0], ...moved });
    const unaware = edit(rig.admin, jornada, { matches, revision: jornada.revision });
    expect(await outcome(unaware)).toBe("409 stale_revision");
    expect(locks(await editMatches(rig.admin, jornada, { 0: moved }))).toEqual([true, false, false]);
  });
});

test("a live score or a result locks its own match for good, and the admin's close locks all", async () => {
  const jornada = await picked();
  await rig.enterLive(jornada, ["0-0"]);
  await rig.enterLive(jornada, [null]);
  const before = (await rowOf(ana)).score;
  expect(locks(await rig.enterResults(jornada, [undefined, "0-0"]))).toEqual([true, true, false]);
  expect((await rowOf(ana)).score).toBe(before + 8);
  expect(locks(await rig.close(jornada))).toEqual([true, true, true]);
  expect((await sheetOf(pau, jornada)).hidden).toBeUndefined();
});

describe("reopening one match", () => {
  const reopen = (jornada, index, fields, body) =>
    editMatches(rig.admin, jornada, { [index]: { isLocked: false, ...fields } }, body);

  test("hides its picks again, lets them change and tells everyone", async () => {
    const jornada = await rig.close(await picked());
    const reopened = await reopen(jornada, 1);
    expect([reopened.isClosed, locks(reopened)]).toEqual([false, [true, false, true]]);
    expect(reopened.matches[1].reopened.by).toBe("Admin");
    expect(await lastLogEntry(pau)).toMatchObject({ action: "match_reopened", details: { teamA: "A1" } });
    expect((await sheetOf(pau, jornada)).hidden).toEqual([jornada.matches[1].id]);
    expect(await outcome(savePicks(ana, jornada, [undefined, "3-3"]))).toBe("accepted");
  });

  test("needs the current revision, a kick-off to come and no score", async () => {
    const jornada = await picked();
    await passTime(rig, jornada, 0);
    await rig.enterResults(jornada, [undefined, "1-0"]);
    await rig.enterLive(jornada, [undefined, undefined, "1-0"]);
    const kickoff = fromNow(HOUR);
    expect(await outcome(reopen(jornada, 0, { kickoff }, { revision: 1 }))).toBe("409 stale_revision");
    expect(await outcome(reopen(jornada, 0))).toBe("400 reopen_needs_future_date");
    expect(await outcome(reopen(jornada, 1))).toBe("400 reopen_has_results");
    expect(await outcome(reopen(jornada, 2))).toBe("400 reopen_has_live_scores");
    expect(locks(await reopen(jornada, 0, { kickoff }))).toEqual([false, true, true]);
  });
});

test("the organiser's entry for a locked match reaches the sheet, and one for an open match does not", async () => {
  const jornada = await picked();
  const [first, second] = jornada.matches.map(({ id }) => id);
  await passTime(rig, jornada, 0);
  await sheetOf(pau, jornada);
  const score = { teamA: 7, teamB: 7 };
  await post(rig.admin, `jornadas/${jornada.id}/missing`, {
    playerId: memberId(pau),
    scores: { [first]: score, [second]: score },
  });
  const { picks, marks } = await sheetOf(ana, jornada);
  expect([Object.keys(picks), Object.keys(marks)]).toEqual([[first], [first]]);
  expect(picks[first]).toContain("7-7");
});

test("progress says who has picked which match, only if asked", async () => {
  const jornada = await picked();
  await savePicks(pau, jornada, [undefined, "1-1"]);
  const progress = (query) => get(pau, `jornadas/${jornada.id}/progress`, query);
  expect(Object.keys(await progress())).toEqual(["byPlayer", "byMatch"]);
  expect(await progress({ who: 1 })).toMatchObject({
    matchIds: jornada.matches.map(({ id }) => id),
    picked: { [memberId(ana)]: "xxx", [memberId(pau)]: ".x." },
  });
});

describe("a season's lock", () => {
  const newSeason = (body) => rig.admin.collection("seasons").create({ name: "Next", ...body });

  test("changes for the jornadas still open, and a closed one keeps its sheet", async () => {
    await newSeason({ lock: "jornada" });
    const closed = await rig.close(await rig.createJornada());
    const open = await rig.createJornada();
    await rig.play({ lock: "match" });
    expect(await lastLogEntry(pau)).toMatchObject({ details: { fields: ["lock"], lock: "match" } });
    expect(await reread(pau, closed)).toMatchObject({ lock: "jornada", sheetHash: closed.sheetHash });
    expect(locks(await rig.enterResults(open, ["1-0"]))).toEqual([true, false, false]);
    expect(await edit(rig.admin, closed, { isClosed: false, revision: closed.revision })).toMatchObject({
      lock: "match",
    });
  });

  test("goes back unless a jornada is partly locked, and the first kick-off becomes the deadline", async () => {
    await newSeason();
    const [waiting, started] = [await picked(), await picked()];
    await passTime(rig, started, 0);
    expect(await outcome(rig.play({ lock: "jornada" }))).toBe("400 jornada_partly_locked");
    await rig.close(started);
    await rig.play({ lock: "jornada" });
    const { jornadas } = await sync(pau);
    expect(jornadas.find(({ id }) => id === waiting.id)).toMatchObject({
      lock: "jornada",
      date: waiting.matches[0].kickoff,
    });
  });

  test("is inherited, and undoing the new season reopens only what has not kicked off", async () => {
    await newSeason({ lock: "match" });
    const jornada = await picked();
    await passTime(rig, jornada, 0);
    const next = await newSeason();
    expect(next.lock).toBe("match");
    expect(locks(await reread(pau, jornada))).toEqual([true, true, true]);
    await rig.admin.collection("seasons").delete(next.id);
    expect(locks(await reread(pau, jornada))).toEqual([true, false, false]);
  });
});
