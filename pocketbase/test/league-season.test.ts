import { createRandom } from "@quiniela/demo-data";
import { memberId } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import { createJornadaModel, modelTable } from "./game-model";
import { LALIGA } from "./laliga-2023-24";
import { get, outcome, rigForFile, savePicks, sync } from "./requests";
import { passTime, SQL_ROUTE } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const GAME = { lock: "match", pick: "score", hasJokers: true };

test("a real league, played day by day with jokers, gives the table of a naive calculation", async () => {
  const random = createRandom(2024);
  const below = (count) => Math.floor(random.next() * count);
  const players = [rig.admin, await rig.register(), await rig.register()];
  await rig.play(GAME);

  const rounds = [];
  for (const fixtures of LALIGA) {
    const matches = fixtures.map(({ kickoff }, index) => ({
      teamA: `A${index}`,
      teamB: `B${index}`,
      kickoff,
    }));
    const jornada = await rig.createJornada({ date: matches[0].kickoff, matches });
    rounds.push({ fixtures, jornada, model: createJornadaModel(GAME, matches.length) });
  }

  const outcomes = new Set();
  /** Picks every match that is open, and tries the joker on any. */
  async function pick(player, { jornada, model }) {
    const texts = model.matches.map(({ isLocked }) => (isLocked ? undefined : `${below(3)}-${below(3)}`));
    const joker = below(texts.length);
    const refusal = model.save(memberId(player), texts, joker);
    expect(await outcome(savePicks(player, jornada, texts, joker))).toBe(
      refusal ? `400 ${refusal}` : "accepted",
    );
    outcomes.add(refusal);
  }

  for (const day of new Set(
    LALIGA.flat()
      .map(({ kickoff }) => kickoff)
      .sort(),
  )) {
    for (const round of rounds.filter(({ fixtures }) => fixtures.some(({ kickoff }) => kickoff === day))) {
      const { fixtures, jornada, model } = round;
      for (const player of players) await pick(player, round);
      const results = fixtures.map(({ kickoff, result }) => (kickoff === day ? result : undefined));
      for (const [index, result] of results.entries()) {
        if (!result) continue;
        await passTime(rig, jornada, index);
        model.result(index, result);
      }
      await rig.enterResults(jornada, results);
    }
    const { rows } = await get(rig.admin, "standings");
    const expected = modelTable(
      rounds.map(({ model }) => model),
      players.map(memberId),
    );
    expect(Object.fromEntries(rows.map((row) => [row.id, row]))).toMatchObject(expected);
  }

  const { jornadas } = await sync(rig.admin);
  expect(jornadas.filter(({ isClosed }) => isClosed).flatMap(({ matches }) => matches)).toHaveLength(380);
  expect(outcomes).toEqual(new Set([undefined, "match_locked"]));
});
