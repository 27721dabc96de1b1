import { OWN_PICKS_TOPIC } from "@quiniela/api";
import { createSheet } from "@quiniela/scoring-engine";
import { memberId, toScoreChanges } from "@quiniela/test-rig";
import { beforeAll, expect, test } from "vitest";
import { follow } from "./follow";
import {
  edit,
  get,
  lastLogEntry,
  outcome,
  patch,
  post,
  reasonOf,
  reread,
  rigForFile,
  rowOf,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const rig = rigForFile();
let ana;
let pau;
let viewer;

beforeAll(async () => {
  [ana, pau, viewer] = await Promise.all(
    [{ firstName: "Ana" }, {}, { isViewer: true }].map((given) => rig.register(given)),
  );
});

const enter = (player, jornada, texts) =>
  post(rig.admin, `jornadas/${jornada.id}/missing`, {
    playerId: memberId(player),
    scores: toScoreChanges(jornada, texts),
  });

test("what is missing is listed by player, without viewers, void matches or those with a result", async () => {
  const created = await rig.createJornada({ matches: 4 });
  const ids = created.matches.map(({ id }) => id);
  const matches = created.matches.map((match, index) => (index === 3 ? { ...match, status: "void" } : match));
  await edit(rig.admin, created, { matches, revision: created.revision });
  await rig.predict(ana, created, ["1-0", "0-0", "0-0"]);
  await rig.predict(pau, created, [undefined, "0-0"]);
  const missing = async () => (await get(rig.admin, `jornadas/${created.id}/missing`)).byPlayer;

  expect(await missing()).toEqual({
    [memberId(pau)]: [ids[0], ids[2]],
    [memberId(rig.admin)]: ids.slice(0, 3),
  });
  await rig.enterResults(created, ["1-0"]);
  expect((await missing())[memberId(pau)]).toEqual([ids[2]]);
});

test("in an open jornada only its owner sees the pick, marked until they save their own", async () => {
  const jornada = await rig.createJornada();
  const [first, second] = jornada.matches.map(({ id }) => id);
  const phone = await follow(ana, [OWN_PICKS_TOPIC]);
  await enter(ana, jornada, ["2-1", "0-0"]);

  expect(await phone.heard(OWN_PICKS_TOPIC)).toEqual({
    scores: toScoreChanges(jornada, ["2-1", "0-0"]),
    source: "organiser",
  });
  expect((await sync(ana)).marks).toEqual({ [first]: "organiser", [second]: "organiser" });
  expect((await sync(pau)).marks).toEqual({});
  expect(
    await rig.admin.collection("predictions").getFullList({ filter: `jornadaId = "${jornada.id}"` }),
  ).toEqual([]);
  expect(await lastLogEntry(pau)).toEqual({
    actor: "Admin",
    action: "picks_entered",
    details: { jornada: jornada.name, member: "Ana Puig", count: 2, isClosed: false },
  });

  await rig.predict(ana, jornada, ["2-1"]);
  expect((await sync(ana)).marks).toEqual({ [second]: "organiser" });
  await rig.close(jornada);
  expect((await sheetOf(pau, jornada)).marks).toEqual({ [second]: "o" });
});

test("after closing it reaches the sheet, marked, and scores, until that match has a result", async () => {
  const jornada = await rig.createJornada();
  await rig.predict(pau, jornada, ["1-1", "1-1"]);
  const closed = await rig.enterResults(jornada, ["1-0"]);
  expect(await sheetOf(pau, jornada)).not.toHaveProperty("marks");
  const { score } = await rowOf(ana);

  expect(await reasonOf(enter(ana, jornada, ["1-0", "3-0"]))).toEqual({ code: "match_has_score", match: 1 });
  await enter(ana, jornada, [undefined, "3-0"]);
  expect((await lastLogEntry(pau)).details).toMatchObject({ count: 1, isClosed: true });
  expect((await reread(pau, jornada)).sheetHash).not.toBe(closed.sheetHash);
  const picks = await pau.collection("predictions").getFullList({ filter: `jornadaId = "${jornada.id}"` });
  expect(picks.map(({ source }) => source).sort()).toEqual(["", "", "organiser"]);
  expect(await sheetOf(pau, jornada)).toEqual(
    createSheet(picks.map((pick) => ({ ...pick, source: pick.source || undefined }))),
  );

  await rig.enterResults(jornada, [undefined, "3-0"]);
  expect((await rowOf(ana)).score).toBe(score + 8);
});

test("a live score shuts its match, even at 0-0", async () => {
  const jornada = await rig.close(await rig.createJornada());
  await patch(rig.admin, `jornadas/${jornada.id}/live`, { scores: toScoreChanges(jornada, ["0-0"]) });
  expect(await outcome(enter(ana, jornada, ["1-0"]))).toBe("400 match_has_score");
  expect(await outcome(enter(ana, jornada, [undefined, "1-0"]))).toBe("accepted");
});

test("it never replaces or removes a pick, and answers a right guess like a wrong one", async () => {
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, [undefined, "2-1"]);
  await enter(ana, jornada, [undefined, undefined, "0-0"]);
  for (const guess of ["2-1", "0-3", null]) {
    expect(await reasonOf(enter(ana, jornada, ["1-0", guess]))).toEqual({ code: "pick_exists", match: 2 });
  }
  expect(await outcome(enter(ana, jornada, [undefined, undefined, "1-1"]))).toBe("400 pick_exists");
  expect(await outcome(enter(ana, jornada, ["100-0"]))).toBe("400 invalid_score");
  expect(await storedPicks(ana, jornada)).toEqual([undefined, "2-1", "0-0"]);
});

const correct = (admin, player, jornada, texts) =>
  patch(admin, `jornadas/${jornada.id}/missing`, {
    playerId: memberId(player),
    scores: toScoreChanges(jornada, texts),
  });

test("an admin corrects or removes what they entered, and only its owner sees a score", async () => {
  const jornada = await rig.createJornada();
  await enter(ana, jornada, ["2-1", "0-0", "1-1"]);
  const phone = await follow(ana, [OWN_PICKS_TOPIC]);
  const details = { jornada: jornada.name, member: "Ana Puig", count: 1 };

  await correct(rig.admin, ana, jornada, ["1-2"]);
  expect(await phone.heard(OWN_PICKS_TOPIC)).toEqual({
    scores: toScoreChanges(jornada, ["1-2"]),
    source: "organiser",
  });
  expect(await lastLogEntry(pau)).toEqual({ actor: "Admin", action: "picks_corrected", details });
  await correct(rig.admin, ana, jornada, [undefined, null]);
  expect(await lastLogEntry(pau)).toEqual({ actor: "Admin", action: "picks_removed", details });
  expect(await storedPicks(ana, jornada)).toEqual(["1-2", undefined, "1-1"]);
  const { entered } = await get(rig.admin, `jornadas/${jornada.id}/missing`);
  expect(entered).toEqual({ [memberId(ana)]: [jornada.matches[0].id, jornada.matches[2].id] });
});

test("nobody corrects a player's own pick, another admin's entry or a locked one", async () => {
  const other = await rig.register({ isAdmin: true });
  const jornada = await rig.createJornada();
  await enter(ana, jornada, ["2-1", "0-0"]);
  await rig.predict(ana, jornada, [undefined, "0-0"]);
  const refusal = (admin, texts) => reasonOf(correct(admin, ana, jornada, texts));

  expect(await refusal(other, ["1-0"])).toEqual({ code: "not_own_entry", match: 1 });
  expect((await get(other, `jornadas/${jornada.id}/missing`)).entered).toEqual({});
  for (const guess of ["0-0", "5-5", null])
    expect(await refusal(rig.admin, ["1-0", guess])).toEqual({ code: "not_own_entry", match: 2 });
  expect(await refusal(rig.admin, [undefined, undefined, "1-0"])).toEqual({
    code: "not_own_entry",
    match: 3,
  });
  await rig.close(jornada);
  expect(await refusal(rig.admin, ["1-0"])).toEqual({ code: "entry_locked", match: 1 });
  expect((await get(rig.admin, `jornadas/${jornada.id}/missing`)).entered).toEqual({});
  expect(await storedPicks(ana, jornada)).toEqual(["2-1", "0-0", undefined]);
});

test("it is not for the organiser's own picks, a viewer's or a finished season's", async () => {
  const jornada = await rig.close(await rig.createJornada());
  expect(await outcome(enter(rig.admin, jornada, ["1-0"]))).toBe("403 own_pick");
  expect(await outcome(enter(viewer, jornada, ["1-0"]))).toBe("403 viewer_cannot_predict");
  await rig.admin.collection("seasons").create({ name: "Next" });
  expect(await outcome(enter(ana, jornada, ["1-0"]))).toBe("400 season_finished");
});
