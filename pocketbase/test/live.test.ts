import { ANNOUNCEMENT } from "@quiniela/api";
import { connect, memberId, toScoreChanges } from "@quiniela/test-rig";
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import {
  edit,
  get,
  lastLogEntry,
  outcome,
  patch,
  reasonOf,
  reread,
  rigForFile,
  scoreText,
  sync,
} from "./requests";

const rig = rigForFile();
let ana;
let pau;
let jornada;

beforeAll(async () => {
  ana = await rig.register({ firstName: "Ana" });
  pau = await rig.register({ firstName: "Pau" });
});

beforeEach(async () => {
  jornada = await rig.createJornada({ matches: 2 });
  await rig.predict(ana, jornada, ["1-0", "0-0"]);
  await rig.predict(pau, jornada, ["2-0", "1-1"]);
  await rig.close(jornada);
});

afterEach(() => rig.admin.collection("jornadas").delete(jornada.id));

const liveScores = async () => (await reread(ana, jornada)).matches.map(({ live }) => scoreText(live));
const topTwo = async (query) =>
  (await get(ana, "standings", query)).rows.slice(0, 2).map(({ name, score }) => `${name} ${score}`);

async function editMatches(change) {
  const { matches, revision } = await reread(ana, jornada);
  return edit(rig.admin, jornada, { revision, matches: matches.map(change) });
}

test("a live score moves the live table, says by how much, and leaves the real one alone", async () => {
  await rig.enterResults(jornada, ["3-0"]);
  expect(await get(ana, "standings", { live: 1 })).toEqual(await get(ana, "standings"));

  await rig.enterLive(jornada, [undefined, "1-1"]);
  expect(await topTwo()).toEqual(["Ana 4", "Pau 4"]);
  expect(await topTwo({ live: 0 })).toEqual(["Ana 4", "Pau 4"]);
  expect(await topTwo({ live: 1 })).toEqual(["Pau 12", "Ana 8"]);
  expect((await get(ana, "standings", { live: 1 })).provisional).toMatchObject({
    [memberId(pau)]: { points: 8, places: 0 },
    [memberId(ana)]: { points: 4, places: -1 },
  });
});

test("a result replaces its live score, which clearing the result does not bring back", async () => {
  await rig.enterLive(jornada, ["1-0", "0-0"]);
  await rig.enterResults(jornada, ["2-0", null]);
  expect(await liveScores()).toEqual([undefined, "0-0"]);
  await rig.enterResults(jornada, [null]);
  expect(await liveScores()).toEqual([undefined, "0-0"]);
});

test("a match with a result takes no live score, and nor does the rest of that save", async () => {
  await rig.enterResults(jornada, [undefined, "0-0"]);
  expect(await outcome(rig.enterLive(jornada, ["1-0", "1-0"]))).toBe("400 match_has_result");
  expect(await outcome(rig.enterLive(jornada, ["100-0"]))).toBe("400 invalid_score");
  expect(await liveScores()).toEqual([undefined, undefined]);
});

test("a jornada is never both open and live", async () => {
  const reopen = async () =>
    edit(rig.admin, jornada, { isClosed: false, revision: (await reread(ana, jornada)).revision });
  await rig.enterLive(jornada, ["0-0"]);
  expect(await outcome(reopen())).toBe("400 reopen_has_live_scores");
  await rig.enterLive(jornada, [null]);
  await reopen();
  expect(await outcome(rig.enterLive(jornada, ["0-0"]))).toBe("403 jornada_open");
});

test("an edit neither sets nor clears a live score", async () => {
  await rig.enterLive(jornada, ["1-0"]);
  await editMatches(({ live, ...match }) => ({ ...match, ...(!live && { live: { teamA: 5, teamB: 5 } }) }));
  expect(await liveScores()).toEqual(["1-0", undefined]);
});

test("a match that is called off stops paying, until it is live again", async () => {
  await rig.enterLive(jornada, ["1-0", "0-0"]);
  await editMatches((match, index) => ({ ...match, status: ["postponed", "void"][index] }));
  expect(await topTwo({ live: 1 })).toEqual(["Admin 0", "Ana 0"]);
  await rig.enterLive(jornada, ["1-0", "0-0"]);
  expect(await topTwo({ live: 1 })).toEqual(["Ana 8", "Pau 4"]);
});

test.each(["postponed", "void"])(
  "a match that was %s does not come back with its old score",
  async (status) => {
    await rig.enterLive(jornada, ["1-0", "2-2"]);
    await editMatches((match, index) => (index === 0 ? { ...match, status } : { ...match, teamA: "Reus" }));
    await editMatches(({ status: _off, ...match }) => match);
    expect(await liveScores()).toEqual([undefined, "2-2"]);
  },
);

test("a void match's live score does not keep a jornada from reopening, and goes", async () => {
  await editMatches((match, index) => (index === 0 ? { ...match, status: "void" } : match));
  const { revision } = await rig.enterLive(jornada, ["1-0"]);
  expect(await edit(rig.admin, jornada, { isClosed: false, revision })).toMatchObject({ isClosed: false });
  expect(await liveScores()).toEqual([undefined, undefined]);
});

test("a played match cannot be postponed, and says so", async () => {
  await rig.enterResults(jornada, [undefined, "1-0"]);
  expect(await reasonOf(editMatches((match) => ({ ...match, status: "postponed" })))).toEqual({
    code: "postpone_has_result",
    match: 2,
  });
  expect((await reread(ana, jornada)).matches.map(({ status }) => status)).toEqual([undefined, undefined]);
});

test.each(["live", "results"])("a save of %s that names a revision lands on no other", async (route) => {
  const { revision } = await rig.enterLive(jornada, ["2-0"]);
  const scores = toScoreChanges(jornada, ["1-0"]);
  const save = (read) =>
    outcome(patch(rig.admin, `jornadas/${jornada.id}/${route}`, { scores, revision: read }));
  expect(await save(revision - 1)).toBe("409 stale_revision");
  expect(await liveScores()).toEqual(["2-0", undefined]);
  expect(await save(revision)).toBe("accepted");
});

test("a goal is announced and not logged, and the same score again writes nothing", async () => {
  await rig.admin.collection("seasons").update((await sync(ana)).season.id, { isPublic: true });
  const announced = () => connect(rig.url).collection(ANNOUNCEMENT.collection).getOne(ANNOUNCEMENT.id);
  const [before, entry] = [await announced(), await lastLogEntry(ana)];

  const { revision } = await rig.enterLive(jornada, ["0-1"]);
  expect((await announced()).version).not.toBe(before.version);
  expect(await lastLogEntry(ana)).toEqual(entry);
  expect((await rig.enterLive(jornada, ["0-1"])).revision).toBe(revision);
});
