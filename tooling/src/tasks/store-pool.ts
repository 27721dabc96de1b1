import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, startPool, startProvider } from "@quiniela/test-pool";
import { unzipSync, zipSync } from "fflate";
import { buildProduct } from "../build/build-product";
import { fillPool } from "../stored-pool/fill-pool";
import { frozenParts, STORED_POOLS } from "../stored-pool/frozen-parts";
import { PUBLIC_ADDRESS, readPool, requestsFor } from "../stored-pool/read-pool";
import { tool } from "../tool";
import { ROOT } from "../workspace";

/** Stores a pool made by this version, which every later one must open whole. It replaces only this version's. */
export async function run(): Promise<void> {
  await buildProduct();
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string };
  const stem = join(STORED_POOLS, version);
  const provider = await startProvider();
  const pool = await startPool({ env: { ...PUBLIC_ADDRESS, QUINIELA_FOOTBALL_DATA_URL: provider.url } });
  try {
    await fillPool(pool, provider);
    const readings = await readPool(pool.url, await requestsFor(pool.url));
    const backup = runCommand(["backup", "--data", pool.dataFolder]);
    if ((await backup.ended) !== 0) throw new Error(backup.output());
    // PocketBase writes its type declarations into the data at each start, and they are most of a small pool.
    const files = unzipSync(readFileSync(backup.output().trim()), {
      filter: ({ name }) => name !== "types.d.ts",
    });
    mkdirSync(STORED_POOLS, { recursive: true });
    writeFileSync(`${stem}.zip`, zipSync(files));
    writeFileSync(`${stem}.json`, JSON.stringify({ frozen: frozenParts(), readings }));
  } finally {
    await Promise.all([pool.stop(), provider.stop()]);
  }
  await tool("tooling", "biome", ["format", "--write", `${stem}.json`]);
}
