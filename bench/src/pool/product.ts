import { readFileSync } from "node:fs";
import type { StandingsReply } from "@quiniela/api";
import type { Game } from "@quiniela/domain";
import { createHttp } from "../create-http";
import type { Contender } from "./contender";
import { type SeededSeason, seedPool } from "./seed-pool";
import { type BenchServer, hookSource, startBenchServer } from "./start-bench-server";

const BUNDLES = ["server/hooks/rush.js", "server/hooks/server.js"];

export interface Product extends Contender {
  editSeason(changes: object): Promise<void>;
}

/** The built product, or the package in `root`, with a whole season played and a public table. */
export async function startProduct(players: number, game: Game, root?: string): Promise<Product> {
  const bench = await startBenchServer(root ? { root } : { files: countingBundles() });
  const product = productOn(bench, await seedPool(bench, players, game));
  // A new process, so that its peak of memory owes nothing to the seeding.
  await bench.server.restart();
  await product.editSeason({ isPublic: true });
  await product.readTable();
  return product;
}

export function countingBundles(): Record<string, string> {
  const counting = BUNDLES.map((path) => {
    const bundle = readFileSync(new URL(`../../../dist/${path}`, import.meta.url), "utf8");
    return [path, `${bundle}\n${hookSource("count-tables.js")}`] as const;
  });
  return Object.fromEntries(counting);
}

export function productOn(bench: BenchServer, season: SeededSeason): Product {
  const { game, admin, open, latest, me } = season;
  // Saves have connections of their own, so they never queue behind a storm inside this process.
  const saver = createHttp(bench.server.url);

  return {
    ...bench,
    season,
    savesPerRound: 1000,
    async save({ token }, scores) {
      const body = { scores, joker: game.hasJokers ? Object.keys(scores)[0] : undefined };
      await saver(`PATCH /api/quiniela/jornadas/${open.id}/predictions`, { token, body });
    },
    async enterResult(matchId, result) {
      const options = { token: admin.authStore.token, body: { scores: { [matchId]: result } } };
      await bench.http(`PATCH /api/quiniela/jornadas/${latest.id}/results`, options);
    },
    readTable: async () =>
      (await bench.http("GET /api/quiniela/standings", { token: me.token })).json<StandingsReply>().rows,
    async editSeason(changes) {
      await admin.collection("seasons").update(open.seasonId, changes);
    },
  };
}
