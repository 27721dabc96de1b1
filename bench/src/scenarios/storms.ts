import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { reconnectSpreadMs, type SyncReply, type SyncRequest } from "@quiniela/api";
import type { Crowd } from "../load/crowd";
import { inventPicks } from "../load/invent-picks";
import { whenLetIn } from "../load/when-let-in";
import { changeResult } from "../pool/change-result";
import type { Contender } from "../pool/contender";
import type { Player } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { p95, repeat, timed } from "../sampling";

const SAVE_EVERY_MS = 20;

/** How long a save takes while the server is busy with everyone else. */
export async function storms(product: Contender, crowd: Crowd): Promise<Figures> {
  const { me } = product.season;
  const sync = async ({ token }: Player, body: SyncRequest) =>
    (await whenLetIn(() => product.http("POST /api/quiniela/sync", { token, body }))).json<SyncReply>();

  const duringResults = await repeat(5, () =>
    savesDuring(product, () => repeat(3, () => Promise.all([crowd.nextJornada(), changeResult(product)]))),
  );

  const { epoch, jornadas, spreadMs } = await sync(me, {});
  const revisions = Object.fromEntries(jornadas.map(({ id, revision }) => [id, revision]));
  async function catchUp(player: Player): Promise<void> {
    await sleep(Math.random() * spreadMs);
    const reply = await sync(player, { epoch, revisions });
    assert(reply.account.id === player.id && reply.jornadas.length === 0, "A sync gave a wrong reply.");
  }
  const reconnects = await repeat(3, () =>
    timed(() => savesDuring(product, () => crowd.reconnect(reconnectSpreadMs(spreadMs), catchUp))),
  );

  return {
    saveDuringResult: duringResults,
    saveDuringReconnect: reconnects.map(({ value }) => value),
    reconnect: reconnects.map(({ ms }) => ms),
  };
}

/** The p95 of saves sent at a steady pace, answered or not, for as long as a storm lasts. */
async function savesDuring(product: Contender, storm: () => Promise<unknown>): Promise<number> {
  const { players, open } = product.season;
  const saves: Promise<{ ms: number }>[] = [];
  function save(): void {
    const turn = saves.length;
    saves.push(timed(() => product.save(players[turn % players.length] as Player, inventPicks(open, turn))));
  }
  const pace = setInterval(save, SAVE_EVERY_MS);
  save();
  await storm().finally(() => clearInterval(pace));
  return p95((await Promise.all(saves)).map(({ ms }) => ms));
}
