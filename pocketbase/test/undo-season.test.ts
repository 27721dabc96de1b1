import { memberId } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import { get, lastLogEntry, outcome, post, reread, rigForFile, sheetOf, storedPicks, sync } from "./requests";

const rig = rigForFile();
const start = (name) => rig.admin.collection("seasons").create({ name });
const undo = ({ id }) => rig.admin.collection("seasons").delete(id);

test("the first season cannot be undone", async () => {
  expect(await outcome(undo((await sync(rig.admin)).season))).toBe("400 first_season");
});

test("undoing an empty season resumes the last with today's members, and reopens what it closed", async () => {
  const [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  const first = (await sync(ana)).season;
  const [played, closed, open] = await Promise.all([1, 2, 3].map(() => rig.createJornada()));
  for (const jornada of [played, open])
    for (const player of [ana, pau]) await rig.predict(player, jornada, ["2-1"]);
  await rig.enterResults(played, ["2-1"]);
  await rig.close(closed);

  const mistake = await start("Mistake");
  expect((await sync(ana)).finishedSeasons).toMatchObject([{ id: first.id, name: first.name }]);
  await rig.admin.collection("users").delete(memberId(pau));
  await rig.register({ firstName: "Laia" });
  await undo(mistake);

  expect(await sync(ana)).toMatchObject({ season: { id: first.id }, finishedSeasons: [] });
  const { rows } = await get(ana, "standings");
  expect(rows.map(({ name, score }) => `${name} ${score}`)).toEqual(["Ana 8", "Admin 0", "Laia 0"]);
  expect((await sheetOf(ana, played)).players).toEqual([memberId(ana)]);
  expect(await reread(ana, closed)).toMatchObject({ isClosed: true, reopened: null });
  expect(await reread(ana, open)).toMatchObject({ isClosed: false, reopened: { by: "Admin" } });
  expect(await outcome(sheetOf(ana, open))).toBe("403 jornada_open");
  expect(await storedPicks(ana, open)).toEqual(["2-1", undefined, undefined]);
  expect((await lastLogEntry(ana)).details).toEqual({ season: "Mistake", resumed: first.name });
});

test("a season with a jornada or an adjustment stays, and so does a finished one", async () => {
  const second = await start("Second");
  const jornada = await rig.createJornada();
  expect(await outcome(undo(second))).toBe("400 season_not_empty");

  await rig.admin.collection("jornadas").delete(jornada.id);
  await post(rig.admin, "adjustments", { reason: "Head start", points: { [memberId(rig.admin)]: 5 } });
  expect(await outcome(undo(second))).toBe("400 season_not_empty");

  const third = await start("Third");
  expect(await outcome(undo(second))).toBe("400 season_finished");
  await undo(third);
  expect((await sync(rig.admin)).season.id).toBe(second.id);
});
