import assert from "node:assert/strict";
import type { StandingsReply, SyncReply } from "@quiniela/api";
import { changeResult } from "../pool/change-result";
import { addFinishedSeasons } from "../pool/finish-seasons";
import { countingBundles, type Product, productOn } from "../pool/product";
import { assertSameTable } from "../pool/reference-table";
import { rightTable } from "../pool/seed-pool";
import { copyData, startBenchServer } from "../pool/start-bench-server";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

const FINISHED = 10;

/** The pool as it is, beside a copy that has ten finished seasons too. */
export async function seasons(young: Product): Promise<Figures> {
  const bench = await startBenchServer({ files: countingBundles() });
  try {
    await copyData(young, bench);
    const old = productOn(bench, { ...young.season, results: new Map(young.season.results) });
    const [id] = await addFinishedSeasons(old, FINISHED);
    const finished = await old.http(`GET /api/quiniela/standings?season=${id}`);
    assertSameTable(finished.json<StandingsReply>().rows, rightTable(old.season));
    for (const pool of [young, old]) await pool.readTable();

    // They take turns, so that a drift in the machine's speed falls on both alike.
    const results = await repeat(25, async () => ({ young: await result(young), old: await result(old) }));
    const visits = await repeat(50, async () => ({
      young: await firstVisit(young, 0),
      old: await firstVisit(old, FINISHED),
    }));
    return {
      youngResult: results.map((sample) => sample.young),
      oldResult: results.map((sample) => sample.old),
      youngVisit: visits.map((sample) => sample.young),
      oldVisit: visits.map((sample) => sample.old),
    };
  } finally {
    await bench.server.stop();
  }
}

async function result(pool: Product): Promise<number> {
  const { ms, value: rows } = await timed(() => changeResult(pool).then(() => pool.readTable()));
  assertSameTable(rows, rightTable(pool.season));
  return ms;
}

/** All of a first visit that depends on the pool's data. */
async function firstVisit({ http, season: { me } }: Product, finished: number): Promise<number> {
  const { ms, value: sync } = await timed(async () => {
    await http("GET /");
    const reply = await http("POST /api/quiniela/sync", me);
    await http("GET /api/quiniela/roster", me);
    return reply;
  });
  assert.equal(sync.json<SyncReply>().finishedSeasons.length, finished, "A sync miscounted the seasons.");
  return ms;
}
