import { playersOf } from "@quiniela/domain";
import { exportSeason } from "@quiniela/exporters";
import { readFixtures } from "@quiniela/importers";
import { planPicks, readPicks } from "@quiniela/importers/picks";
import { memberId, startRig } from "@quiniela/test-rig";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { follow } from "./follow";
import {
  edit,
  get,
  lastLogEntry,
  outcome,
  post,
  reread,
  rigForFile,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const rig = rigForFile();
let ana;

const importPicks = (players, picks) => post(rig.admin, "picks-import", { players, picks });
const memberCount = async () => (await get(ana, "roster")).members.length;

beforeAll(async () => {
  ana = await rig.register({ firstName: "=1+1" });
});

test("picks go into a played jornada, marked, for members old and new", async () => {
  const jornada = await rig.enterResults(await rig.createJornada({ name: "Boxing Day" }), ["2-1", "0-0"]);
  const [first, second] = jornada.matches.map(({ id }) => id);
  await importPicks([{ id: memberId(ana) }, { firstName: "Joan Carles" }], {
    [first]: "2-1,10-0",
    [second]: ",0-0",
  });

  const { rows } = await get(ana, "standings");
  expect(rows.map(({ name, score }) => `${name} ${score}`)).toEqual(["Joan Carles 12", "=1+1 8", "Admin 0"]);
  expect((await sheetOf(ana, jornada)).marks[first]).toBe("ii");
  expect((await lastLogEntry(ana)).details).toEqual({ jornadas: ["Boxing Day"], picks: 3, newMembers: 1 });
  expect(await get(rig.admin, "picks-import")).toEqual({ pickedIds: [jornada.id] });
});

test("in an open jornada they reach their player, who may still change them", async () => {
  const jornada = await rig.createJornada();
  const live = await follow(ana, ["quiniela/own-picks"]);
  await importPicks([{ id: memberId(ana) }], { [jornada.matches[0].id]: "7-7" });
  expect(await live.heard("quiniela/own-picks")).toEqual({
    scores: { [jornada.matches[0].id]: { teamA: 7, teamB: 7 } },
    source: "import",
  });
  expect((await reread(ana, jornada)).isClosed).toBe(false);
  await rig.predict(ana, jornada, ["9-8"]);
  expect(await storedPicks(ana, jornada)).toEqual(["9-8", undefined, undefined]);
});

test("one bad part refuses all of it, the new members included", async () => {
  const [empty, picked] = await Promise.all([1, 2].map(() => rig.createJornada()));
  await rig.predict(rig.admin, picked, [undefined, "9-8"]);
  const viewer = await rig.register({ isViewer: true });
  const before = await memberCount();
  const [me, laia, match] = [{ id: memberId(ana) }, { firstName: "Laia" }, empty.matches[0].id];

  for (const [players, picks, refusal] of [
    [[laia, me], { [match]: "1-0,1-0", [picked.matches[0].id]: "1-0," }, "400 jornada_has_picks"],
    [[laia, me], { [match]: "1-0,1-0", m0: "1-0," }, "400 unknown_match"],
    [[laia, me], { [match]: "1-0,100-0" }, "400 invalid_score"],
    [[laia, me], { [match]: "1-0" }, "400 invalid_score"],
    [[me, me], { [match]: "1-0,1-0" }, "400 invalid_body"],
    [[laia, { id: memberId(viewer) }], { [match]: "1-0,1-0" }, "400 unknown_player"],
    [[laia, { firstName: "x".repeat(81) }], { [match]: "1-0,1-0" }, "400 name_too_long"],
  ]) {
    expect(await outcome(importPicks(players, picks))).toBe(refusal);
  }
  expect(await memberCount()).toBe(before);
  expect((await get(rig.admin, "picks-import")).pickedIds).not.toContain(empty.id);
});

test("exported results and picks give an empty pool the same table, and hold no open pick", async () => {
  const jordis = await Promise.all([1, 2].map(() => rig.register({ firstName: "Jordi", lastName: "Puig" })));
  await rig.register({ firstName: "Idle" });
  const final = await rig.createJornada({ name: "Jornada de Reis", type: "Final" });
  await rig.predict(jordis[0], final, ["3-1", "1-0", "1-1"]);
  await rig.predict(jordis[1], final, ["1-0", "1-0"]);
  const { matches, revision } = await rig.enterResults(final, ["3-1", "1-0"]);
  const statuses = [undefined, "void", "postponed"];
  await edit(rig.admin, final, {
    revision,
    matches: matches.map((match, at) => ({ ...match, status: statuses[at] })),
  });

  const { season } = await sync(ana);
  async function exported(kind, format) {
    const fetch = (path, options) => rig.admin.send(path, { ...options, requestKey: null });
    const { content } = await exportSeason(fetch, { season, kind, format, language: "ca" });
    return new Uint8Array(await content.arrayBuffer());
  }
  const picksFile = await exported("picks", "csv");
  expect(Buffer.from(picksFile).toString()).not.toContain("9,8");

  const fresh = await startRig();
  onTestFinished(() => fresh.stop());
  const { id: seasonId, revision: seasonRevision } = (await sync(fresh.admin)).season;
  const { jornadas } = await readFixtures(await exported("results", "xlsx"), { minutes: 90, language: "en" });
  await post(fresh.admin, "import", { seasonId, revisions: { [seasonId]: seasonRevision }, jornadas });
  const { request, problems } = planPicks(await readPicks(picksFile), {
    jornadas: (await sync(fresh.admin)).jornadas,
    players: playersOf((await get(fresh.admin, "roster")).members),
    pickedIds: [],
    aliases: [],
  });
  await post(fresh.admin, "picks-import", request);

  const tableOf = async ({ admin }) =>
    (await get(admin, "standings")).rows.map(({ id: _id, name, ...row }) => ({
      ...row,
      name: name.slice(0, 5),
    }));
  expect(problems).toEqual([]);
  expect((await tableOf(rig)).map(({ score }) => score)).toEqual([75, 40, 12, 8, 0, 0]);
  expect(await tableOf(fresh)).toEqual(await tableOf(rig));
});
