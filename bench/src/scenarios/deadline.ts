import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createSheet, type Sheet } from "@quiniela/scoring-engine";
import { createJornada } from "@quiniela/seed";
import { createHttp } from "../create-http";
import { connectCrowd } from "../load/crowd";
import { inventPicks } from "../load/invent-picks";
import { whenLetIn } from "../load/when-let-in";
import type { Product } from "../pool/product";
import type { Player } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { timed } from "../sampling";
import { peakMemory } from "./memory";

const SAVERS = 1000;
const AHEAD_MS = 3000;
/** For everyone to hear of the new jornada first. */
const SETTLING_MS = 2000;

/** A thousand players each open a connection and save, all at once, three seconds before the deadline or a first kick-off. */
export async function deadline(product: Product): Promise<Figures> {
  const { admin, players, me, open, game } = product.season;
  const crowd = await connectCrowd(product);
  const end = Date.now() + SETTLING_MS + AHEAD_MS;
  const isByMatch = game.lock === "match";
  const date = new Date(end).toISOString();
  const matches = open.matches.map(({ teamA, teamB, kickoff }, index) => ({
    teamA,
    teamB,
    kickoff: index > 0 ? kickoff : date,
  }));
  const jornada = await createJornada(admin, { name: "Rush", type: open.type, date, matches });
  const path = `/api/quiniela/jornadas/${jornada.id}`;
  const save = ({ token }: Player, turn: number, http = product.http) =>
    http(`PATCH ${path}/predictions`, { token, body: { scores: inventPicks(jornada, turn) } });

  async function atDeadline(): Promise<{ ms: number; value: Sheet }> {
    await sleep(end + 1 - Date.now());
    const [sheet] = await Promise.all([
      timed(async () => (await whenLetIn(() => product.http(`GET ${path}/sheet`, me))).json<Sheet>()),
      assert.rejects(
        save(me, SAVERS),
        isByMatch ? /match_locked/ : /jornada_closed/,
        "A save after the deadline was not refused.",
      ),
    ]);
    return sheet;
  }

  await sleep(end - AHEAD_MS - Date.now());
  const savers = players.slice(0, SAVERS);
  const phones = createHttp(product.server.url);
  const [saves, reveal] = await Promise.all([
    timed(() => Promise.allSettled(savers.map((player, turn) => save(player, turn, phones)))),
    atDeadline(),
  ]);
  crowd.leave();

  const counted = savers.flatMap(({ id }, turn) =>
    saves.value[turn]?.status === "fulfilled" ? [{ id, turn }] : [],
  );
  const predictions = counted.flatMap(({ id: playerId, turn }) =>
    Object.entries(inventPicks(jornada, turn)).map(([matchId, score]) => ({ playerId, matchId, score })),
  );
  const hidden = isByMatch ? jornada.matches.slice(1).map(({ id }) => id) : undefined;
  assert.deepEqual(
    reveal.value,
    createSheet(predictions, hidden && { hidden }),
    "The reveal is not that of the saves that counted.",
  );
  return {
    savesLost: [savers.length - counted.length],
    lastSave: [saves.ms],
    reveal: [reveal.ms],
    deadlineMemory: [(await peakMemory(product)).all],
  };
}
