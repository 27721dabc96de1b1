import { memberId } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import {
  get,
  outcome,
  patch,
  post,
  rigForFile,
  rowOf,
  savePicks,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const rig = rigForFile();
const newSeason = (pick) => rig.admin.collection("seasons").create({ name: pick, pick });

test("a right sign earns the outcome's points, and is never exact", async () => {
  await newSeason("outcome");
  const jornada = await rig.createJornada();
  await savePicks(rig.admin, jornada, ["1", "X", "2"]);
  expect((await sync(rig.admin)).picks[jornada.matches[1].id]).toEqual({ outcome: "X" });
  await rig.enterResults(jornada, ["1-0", "0-0", "3-0"]);
  expect(await rowOf(rig.admin)).toMatchObject({ score: 8, exactMatches: 0, outcomeMatches: 2 });
  expect((await get(rig.admin, "standings")).pick).toBe("outcome");
  const { format, picks } = await sheetOf(rig.admin, jornada);
  expect([format, Object.values(picks)]).toEqual([2, ["1", "X", "2"]]);
});

test.each([
  ["outcome", { teamA: 1, teamB: 0 }],
  ["outcome", { outcome: "x" }],
  ["outcome", { outcome: 1 }],
  ["score", { outcome: "1" }],
])("a season that picks by %s refuses %j", async (pick, sent) => {
  await newSeason(pick);
  const { id, matches } = await rig.createJornada();
  const save = patch(rig.admin, `jornadas/${id}/predictions`, { scores: { [matches[0].id]: sent } });
  expect(await outcome(save)).toBe("400 invalid_score");
});

test("the organiser enters and imports signs, and results stay scores", async () => {
  await newSeason("outcome");
  const ana = await rig.register();
  const jornada = await rig.createJornada();
  const [first, second] = jornada.matches.map(({ id }) => id);
  const importPicks = (line) =>
    post(rig.admin, "picks-import", { players: [{ id: memberId(ana) }], picks: { [first]: line } });
  expect(await outcome(importPicks("2-1"))).toBe("400 invalid_score");
  await importPicks("2");
  await post(rig.admin, `jornadas/${jornada.id}/missing`, {
    playerId: memberId(ana),
    scores: { [second]: { outcome: "X" } },
  });
  expect(await storedPicks(ana, jornada)).toEqual(["2", "X", undefined]);
  expect(await outcome(rig.enterResults(jornada, ["1"]))).toBe("400 invalid_score");
});

test("the kind of pick can change only while the season has none", async () => {
  await newSeason("score");
  const jornada = await rig.createJornada();
  await savePicks(rig.admin, jornada, ["1-0"]);
  expect(await outcome(rig.play({ pick: "outcome" }))).toBe("400 season_has_picks");
  await savePicks(rig.admin, jornada, [null]);
  expect(await outcome(rig.play({ pick: "outcome" }))).toBe("accepted");
});
