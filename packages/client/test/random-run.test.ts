import { setTimeout as pause } from "node:timers/promises";
import { createRandom } from "@quiniela/demo-data";
import { readSheet } from "@quiniela/scoring-engine";
import { memberId, startRig } from "@quiniela/test-rig";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDevice } from "./devices";
import { randomActs } from "./random-acts";
import { createModel, outline } from "./replica-model";

const STEPS = 60;
const PLAYING = [...Array(8).fill("pick"), "wake", "drop"];
const ORGANISING = [
  "result",
  "result",
  "result",
  "reopen",
  "reopen",
  "close",
  "rename",
  "addMatch",
  "removeMatch",
  "wake",
];

/** What acting on an outdated screen may meet. */
const REFUSALS = [
  "jornada_closed",
  "unknown_match",
  "stale_revision",
  "reopen_has_results",
  "matches_required",
];

/** A device shows the model's jornadas, everyone's picks in the closed ones, and its owner's in the unfinished. */
function expectAgreement({ replica, account }, model, playerIds) {
  const jornadas = model.jornadas();
  expect(replica.jornadas.get().map(outline)).toEqual(jornadas);
  for (const { id, isClosed, matches } of jornadas) {
    const matchIds = matches.map((match) => match.id);
    const picksOf = (playerId) => matchIds.map((matchId) => model.pickOf(playerId, matchId));
    if (matches.some(({ result }) => !result)) {
      expect(matchIds.map((matchId) => replica.picks.get()[matchId])).toEqual(picksOf(account.get().id));
    }
    const sheet = replica.sheets.get()[id];
    expect(sheet.status).toBe(isClosed ? "ready" : "loading");
    if (!isClosed) continue;
    const ofMatch = readSheet(
      sheet.value,
      playerIds.map((playerId) => ({ id: playerId })),
    );
    const shown = playerIds.map((_, index) =>
      matchIds.map((matchId) => ofMatch(matchId).picks[index]?.score),
    );
    expect(shown).toEqual(playerIds.map(picksOf));
  }
}

test.each([1, 2])(
  "players and admins who act at once end in agreement with a model, from seed %i",
  { timeout: 120_000 },
  async (seed) => {
    const rig = await startRig();
    onTestFinished(() => rig.stop());
    const jornadas = [];
    while (jornadas.length < 4) jornadas.push(await rig.createJornada({ matches: 2 }));
    const ids = jornadas.map(({ id }) => id);
    const model = createModel(jornadas);

    const players = await Promise.all([1, 2, 3].map(() => rig.register()));
    const admins = [rig.admin, await rig.register({ isAdmin: true })];
    const open = ({ authStore }) => openDevice(rig.url, authStore.record.email, ids);
    const people = await Promise.all([
      ...players.map(async (player) => ({
        names: PLAYING,
        devices: [await open(player), await open(player)],
      })),
      ...admins.map(async (admin) => ({ names: ORGANISING, devices: [await open(admin)] })),
    ]);

    const done = [];
    await Promise.all(
      people.map(async ({ names, devices }, index) => {
        const random = createRandom(seed * 100 + index);
        const act = randomActs(random, model);
        for (let step = 0; step < STEPS; step++) {
          done.push(await act(names, devices));
          await pause(random.next() * 40);
        }
      }),
    );
    expect(done.filter(({ refusal }) => refusal && !REFUSALS.includes(refusal))).toEqual([]);
    expect(done.filter(({ name, refusal }) => name === "pick" && !refusal).length).toBeGreaterThan(5);

    const playerIds = players.map(memberId);
    const { rows } = await rig.admin.send("/api/quiniela/standings", {});
    expect(rows.map(({ score }) => score)).toEqual(rows.map(({ id }) => model.pointsOf(id)));
    for (const device of [...people.flatMap(({ devices }) => devices), await open(players[0])]) {
      await vi.waitFor(() => expectAgreement(device, model, playerIds), { timeout: 20_000 });
    }
  },
);
