import { readFileSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { behindDoor, type ServerOptions, startServer, type TestServer } from "@quiniela/test-rig";
import { createHttp, type Http } from "../create-http";

/** A private copy of the built package, with the routes of `hooks/bench.pb.js`. */
export interface BenchServer {
  readonly server: TestServer;
  readonly http: Http;
  /** Runs a statement as the writer, with `json` as its `{:json}`, and resolves to its column named `value`. */
  sql(statement: string, json?: unknown): Promise<string[]>;
  /** `status` is Linux's account of the server's process. */
  inspect(): Promise<{ tablesBuilt: number; status: string }>;
}

export function hookSource(name: string): string {
  return readFileSync(new URL(`../../hooks/${name}`, import.meta.url), "utf8");
}

export async function startBenchServer({ files, ...options }: ServerOptions): Promise<BenchServer> {
  const server = await startServer({
    ...options,
    files: { "server/hooks/bench.pb.js": hookSource("bench.pb.js"), ...files },
  });
  const http = createHttp(server.url);
  return {
    server,
    http,
    // The door would hold a season's picks to the limit of a body.
    async sql(statement, body) {
      const direct = createHttp(await behindDoor(server.dataFolder));
      return (await direct(`POST /api/bench/sql?sql=${encodeURIComponent(statement)}`, { body })).json();
    },
    inspect: async () => (await http("GET /api/bench/process")).json(),
  };
}

/** Gives a server a copy of another's data. Both are restarted. */
export async function copyData(from: BenchServer, to: BenchServer): Promise<void> {
  const folderOf = ({ server }: BenchServer) => join(server.dataFolder, "pb_data");
  await to.server.restart(async () => {
    await rm(folderOf(to), { recursive: true });
    await from.server.restart(() => cp(folderOf(from), folderOf(to), { recursive: true }));
  });
}
