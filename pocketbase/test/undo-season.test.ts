import { memberId } from "@quiniela/test-pool";
import { expect, test } from "vitest";
import {
  get,
  lastLogEntry,
  outcome,
  poolForFile,
  post,
  reread,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const pool = poolForFile();
const start = (name) => pool.admin.collection("seasons").create({ name });
const undo = ({ id }) => pool.admin.collection("seasons").delete(id);

test("the first season cannot be undone", async () => {
  expect(await outcome(undo((await sync(pool.admin)).season))).toBe("400 first_season");
});

test("undoing an empty season resumes the last with today's members, and reopens what it closed", async () => {
  const [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => pool.register({ firstName })));
  const first = (await sync(ana)).season;
  const [played, closed, open] = await Promise.all([1, 2, 3].map(() => pool.createJornada()));
  for (const jornada of [played, open])
    for (const player of [ana, pau]) await pool.predict(player, jornada, ["2-1"]);
  await pool.enterResults(played, ["2-1"]);
  await pool.close(closed);

  const mistake = await start("Mistake");
  expect((await sync(ana)).finishedSeasons).toMatchObject([{ id: first.id, name: first.name }]);
  await pool.admin.collection("users").delete(memberId(pau));
  await pool.register({ firstName: "Laia" });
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
  const jornada = await pool.createJornada();
  expect(await outcome(undo(second))).toBe("400 season_not_empty");

  await pool.admin.collection("jornadas").delete(jornada.id);
  await post(pool.admin, "adjustments", { reason: "Head start", points: { [memberId(pool.admin)]: 5 } });
  expect(await outcome(undo(second))).toBe("400 season_not_empty");

  const third = await start("Third");
  expect(await outcome(undo(second))).toBe("400 season_finished");
  await undo(third);
  expect((await sync(pool.admin)).season.id).toBe(second.id);
});
