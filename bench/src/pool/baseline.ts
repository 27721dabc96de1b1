import type { Jornada } from "@quiniela/domain";
import type { Prediction } from "@quiniela/scoring-engine";
import { behindDoor } from "@quiniela/test-rig";
import { createHttp } from "../create-http";
import type { Contender } from "./contender";
import { referenceTable } from "./reference-table";
import { copyData, hookSource, startBenchServer } from "./start-bench-server";

const PAGE_SIZE = 1000;

/**
 * The same server binary on a copy of the product's data, with none of its hooks and no door: a record for each pick,
 * saved in a batch under a rule that checks the lock, and a table that the client works out from lists.
 */
export async function startBaseline(product: Contender): Promise<Contender> {
  const bench = await startBenchServer({
    files: { "server/hooks/main.pb.js": hookSource("baseline.pb.js") },
    // Go's default. The product gives up some speed to use less memory.
    env: { GOGC: "100" },
  });
  await copyData(product, bench);
  // The product syncs each save to disk. This lasts as long as the writer's connection, which `saves` checks.
  await bench.sql("PRAGMA synchronous = FULL");
  const url = await behindDoor(bench.server.dataFolder);
  const http = createHttp(url);
  const { season } = product;
  const { admin, me, open, latest, results } = season;

  /** Pages by id and asks for no total, which is the fastest way through a long list. */
  async function list<T>(collection: string, fields: string, filter = "id != ''"): Promise<T[]> {
    const records: (T & { id: string })[] = [];
    for (let isFull = true; isFull; ) {
      const query = new URLSearchParams({
        filter: `${filter} && id > '${records.at(-1)?.id ?? ""}'`,
        fields: `id,${fields}`,
        sort: "id",
        perPage: String(PAGE_SIZE),
        skipTotal: "1",
      });
      const reply = await http(`GET /api/collections/${collection}/records?${query}`, me);
      const { items } = reply.json<{ items: typeof records }>();
      records.push(...items);
      isFull = items.length === PAGE_SIZE;
    }
    return records;
  }

  return {
    ...bench,
    server: { ...bench.server, url },
    http,
    season,
    savesPerRound: 100,
    async save({ id: playerId, token }, scores) {
      const requests = Object.entries(scores).map(([matchId, score]) => ({
        method: "PUT",
        url: "/api/collections/predictions/records",
        body: { id: `${playerId}_${matchId}`, playerId, jornadaId: open.id, matchId, score },
      }));
      await http("POST /api/batch", { token, body: { requests } });
    },
    async enterResult(matchId, result) {
      const matches = latest.matches.map((match) => ({
        ...match,
        result: match.id === matchId ? result : results.get(match.id),
      }));
      const options = { token: admin.authStore.token, body: { matches } };
      await http(`PATCH /api/collections/jornadas/records/${latest.id}`, options);
    },
    async readTable() {
      const [players, jornadas, picks] = await Promise.all([
        list<{ id: string }>("users", "firstName,lastName"),
        list<Jornada>("jornadas", "type,matches"),
        list<Prediction & { jornadaId: string }>("predictions", "playerId,jornadaId,matchId,score"),
      ]);
      const listed = jornadas.map(({ id, type }) => ({
        type,
        predictions: picks.filter(({ jornadaId }) => jornadaId === id),
      }));
      const matches = jornadas.flatMap((jornada) => jornada.matches);
      return referenceTable(
        players,
        listed,
        new Map(matches.flatMap(({ id, result }) => (result ? [[id, result]] : []))),
      );
    },
  };
}
