import { memberId } from "@quiniela/test-pool";
import { expect, test } from "vitest";
import {
  get,
  outcome,
  patch,
  poolForFile,
  post,
  rowOf,
  savePicks,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const pool = poolForFile();
const newSeason = (pick) => pool.admin.collection("seasons").create({ name: pick, pick });

test("a right sign earns the outcome's points, and is never exact", async () => {
  await newSeason("outcome");
  const jornada = await pool.createJornada();
  await savePicks(pool.admin, jornada, ["1", "X", "2"]);
  expect((await sync(pool.admin)).picks[jornada.matches[1].id]).toEqual({ outcome: "X" });
  await pool.enterResults(jornada, ["1-0", "0-0", "3-0"]);
  expect(await rowOf(pool.admin)).toMatchObject({ score: 8, exactMatches: 0, outcomeMatches: 2 });
  expect((await get(pool.admin, "standings")).pick).toBe("outcome");
  const { format, picks } = await sheetOf(pool.admin, jornada);
  expect([format, Object.values(picks)]).toEqual([2, ["1", "X", "2"]]);
});

test.each([
  ["outcome", { teamA: 1, teamB: 0 }],
  ["outcome", { outcome: "x" }],
  ["outcome", { outcome: 1 }],
  ["score", { outcome: "1" }],
])("a season that picks by %s refuses %j", async (pick, sent) => {
  await newSeason(pick);
  const { id, matches } = await pool.createJornada();
  const save = patch(pool.admin, `jornadas/${id}/predictions`, { scores: { [matches[0].id]: sent } });
  expect(await outcome(save)).toBe("400 invalid_score");
});

test("the organiser enters and imports signs, and results stay scores", async () => {
  await newSeason("outcome");
  const ana = await pool.register();
  const jornada = await pool.createJornada();
  const [first, second] = jornada.matches.map(({ id }) => id);
  const importPicks = (line) =>
    post(pool.admin, "picks-import", { players: [{ id: memberId(ana) }], picks: { [first]: line } });
  expect(await outcome(importPicks("2-1"))).toBe("400 invalid_score");
  await importPicks("2");
  await post(pool.admin, `jornadas/${jornada.id}/missing`, {
    playerId: memberId(ana),
    scores: { [second]: { outcome: "X" } },
  });
  expect(await storedPicks(ana, jornada)).toEqual(["2", "X", undefined]);
  expect(await outcome(pool.enterResults(jornada, ["1"]))).toBe("400 invalid_score");
});

test("the kind of pick can change only while the season has none", async () => {
  await newSeason("score");
  const jornada = await pool.createJornada();
  await savePicks(pool.admin, jornada, ["1-0"]);
  expect(await outcome(pool.play({ pick: "outcome" }))).toBe("400 season_has_picks");
  await savePicks(pool.admin, jornada, [null]);
  expect(await outcome(pool.play({ pick: "outcome" }))).toBe("accepted");
});
