import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { StandingsReply } from "@quiniela/api";
import { Busy, createHttp } from "../create-http";
import { atPace } from "../load/at-pace";
import { connectCrowd } from "../load/crowd";
import { inventPicks } from "../load/invent-picks";
import { changeResult } from "../pool/change-result";
import type { Product } from "../pool/product";
import { assertSameTable } from "../pool/reference-table";
import { type Player, rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { p95, timed } from "../sampling";
import { peakMemory } from "./memory";

const VISITORS_A_SECOND = 300;
const SAVES_A_SECOND = 20;
const SECONDS = 8;

/** A second in which every visitor is served, and nobody waits longer than this, is a normal one. */
const NORMAL_MS = 500;

/** Each has a query of its own. The last is one that the door cannot answer by itself. */
const ROUTES = [
  "GET /embed?",
  "GET /embed?top=10&lang=en&",
  "GET /api/quiniela/standings?live=1&",
  "GET /?",
  "POST /api/quiniela/entrance?",
];

/** The public comes in a crowd, and then in ten times that, while members save and a result is entered. */
export async function visitors(product: Product): Promise<Figures> {
  const { players, open } = product.season;
  const crowd = await connectCrowd(product);
  const http = createHttp(product.server.url);

  /** Resolves to how long it took, or to nothing if it was turned away. */
  async function visit(turn: number): Promise<number[]> {
    const asking = timed(() => http(`${ROUTES[turn % ROUTES.length]}visit=${turn}`));
    return asking.then(
      ({ ms }) => [ms],
      (error: unknown) => (error instanceof Busy ? [] : Promise.reject(error)),
    );
  }
  const save = (turn: number) =>
    timed(() => product.save(players[turn % players.length] as Player, inventPicks(open, turn)));

  async function load(rate: number, seconds: number) {
    const [visits, saves] = await Promise.all([
      atPace(rate, seconds, visit),
      atPace(SAVES_A_SECOND, seconds, save),
      seconds > 1 && sleep(seconds * 500).then(() => changeResult(product)),
    ]);
    const served = visits.flat();
    const shed = (1 - served.length / visits.length) * 100;
    return { shed, visit: p95(served), save: Math.max(...saves.map(({ ms }) => ms)) };
  }

  const busy = await load(VISITORS_A_SECOND, SECONDS);
  const busyMemory = (await peakMemory(product)).all;
  const floodEnd = performance.now() + SECONDS * 1000;
  const flood = await load(VISITORS_A_SECOND * 10, SECONDS);

  let recovery: number;
  for (;;) {
    recovery = performance.now() - floodEnd;
    const { shed, visit, save } = await load(VISITORS_A_SECOND, 1);
    if (shed === 0 && Math.max(visit, save) < NORMAL_MS) break;
    assert(recovery < 60_000, "The server did not recover from the flood.");
  }
  assertSameTable(
    (await http("GET /api/quiniela/standings")).json<StandingsReply>().rows,
    rightTable(product.season),
  );
  crowd.leave();

  return {
    visitorsShed: [busy.shed],
    visitorP95: [busy.visit],
    saveAmongVisitors: [busy.save],
    visitorsMemory: [busyMemory],
    floodShed: [flood.shed],
    saveInFlood: [flood.save],
    floodMemory: [(await peakMemory(product)).all],
    recovery: [recovery],
  };
}
