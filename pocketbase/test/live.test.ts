import { ANNOUNCEMENT } from "@quiniela/api";
import { connect, memberId } from "@quiniela/test-pool";
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { edit, get, lastLogEntry, outcome, poolForFile, reread, scoreText, sync } from "./requests";

const pool = poolForFile();
let ana;
let pau;
let jornada;

beforeAll(async () => {
  ana = await pool.register({ firstName: "Ana" });
  pau = await pool.register({ firstName: "Pau" });
});

beforeEach(async () => {
  jornada = await pool.createJornada({ matches: 2 });
  await pool.predict(ana, jornada, ["1-0", "0-0"]);
  await pool.predict(pau, jornada, ["2-0", "1-1"]);
  await pool.close(jornada);
});

afterEach(() => pool.admin.collection("jornadas").delete(jornada.id));

const liveScores = async () => (await reread(ana, jornada)).matches.map(({ live }) => scoreText(live));
const topTwo = async (query) =>
  (await get(ana, "standings", query)).rows.slice(0, 2).map(({ name, score }) => `${name} ${score}`);

async function editMatches(change) {
  const { matches, revision } = await reread(ana, jornada);
  return edit(pool.admin, jornada, { revision, matches: matches.map(change) });
}

test("a live score moves the live table, says by how much, and leaves the real one alone", async () => {
  await pool.enterResults(jornada, ["3-0"]);
  expect(await get(ana, "standings", { live: 1 })).toEqual(await get(ana, "standings"));

  await pool.enterLive(jornada, [undefined, "1-1"]);
  expect(await topTwo()).toEqual(["Ana 4", "Pau 4"]);
  expect(await topTwo({ live: 0 })).toEqual(["Ana 4", "Pau 4"]);
  expect(await topTwo({ live: 1 })).toEqual(["Pau 12", "Ana 8"]);
  expect((await get(ana, "standings", { live: 1 })).provisional).toMatchObject({
    [memberId(pau)]: { points: 8, places: 0 },
    [memberId(ana)]: { points: 4, places: -1 },
  });
});

test("a result replaces its live score, which clearing the result does not bring back", async () => {
  await pool.enterLive(jornada, ["1-0", "0-0"]);
  await pool.enterResults(jornada, ["2-0", null]);
  expect(await liveScores()).toEqual([undefined, "0-0"]);
  await pool.enterResults(jornada, [null]);
  expect(await liveScores()).toEqual([undefined, "0-0"]);
});

test("a match with a result takes no live score, and nor does the rest of that save", async () => {
  await pool.enterResults(jornada, [undefined, "0-0"]);
  expect(await outcome(pool.enterLive(jornada, ["1-0", "1-0"]))).toBe("400 match_has_result");
  expect(await outcome(pool.enterLive(jornada, ["100-0"]))).toBe("400 invalid_score");
  expect(await liveScores()).toEqual([undefined, undefined]);
});

test("a jornada is never both open and live", async () => {
  const reopen = async () =>
    edit(pool.admin, jornada, { isClosed: false, revision: (await reread(ana, jornada)).revision });
  await pool.enterLive(jornada, ["0-0"]);
  expect(await outcome(reopen())).toBe("400 reopen_has_live_scores");
  await pool.enterLive(jornada, [null]);
  await reopen();
  expect(await outcome(pool.enterLive(jornada, ["0-0"]))).toBe("403 jornada_open");
});

test("an edit neither sets nor clears a live score", async () => {
  await pool.enterLive(jornada, ["1-0"]);
  await editMatches(({ live, ...match }) => ({ ...match, ...(!live && { live: { teamA: 5, teamB: 5 } }) }));
  expect(await liveScores()).toEqual(["1-0", undefined]);
});

test("a match that is called off stops paying, until it is live again", async () => {
  await pool.enterLive(jornada, ["1-0", "0-0"]);
  await editMatches((match, index) => ({ ...match, status: ["postponed", "void"][index] }));
  expect(await topTwo({ live: 1 })).toEqual(["Admin 0", "Ana 0"]);
  await pool.enterLive(jornada, ["1-0", "0-0"]);
  expect(await topTwo({ live: 1 })).toEqual(["Ana 8", "Pau 4"]);
});

test("a goal is announced and not logged, and the same score again writes nothing", async () => {
  await pool.admin.collection("seasons").update((await sync(ana)).season.id, { isPublic: true });
  const announced = () => connect(pool.url).collection(ANNOUNCEMENT.collection).getOne(ANNOUNCEMENT.id);
  const [before, entry] = [await announced(), await lastLogEntry(ana)];

  const { revision } = await pool.enterLive(jornada, ["0-1"]);
  expect((await announced()).version).not.toBe(before.version);
  expect(await lastLogEntry(ana)).toEqual(entry);
  expect((await pool.enterLive(jornada, ["0-1"])).revision).toBe(revision);
});
