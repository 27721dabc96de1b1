import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, startProvider, startRig } from "@quiniela/test-rig";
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
  const rig = await startRig({ env: { ...PUBLIC_ADDRESS, QUINIELA_FOOTBALL_DATA_URL: provider.url } });
  try {
    await fillPool(rig, provider);
    const readings = await readPool(rig.url, await requestsFor(rig.url));
    const backup = runCommand(["backup", "--data", rig.dataFolder]);
    if ((await backup.ended) !== 0) throw new Error(backup.output());
    // PocketBase writes its type declarations into the data at each start, and they are most of a small pool.
    const files = unzipSync(readFileSync(backup.output().trim()), {
      filter: ({ name }) => name !== "types.d.ts",
    });
    mkdirSync(STORED_POOLS, { recursive: true });
    writeFileSync(`${stem}.zip`, zipSync(files));
    writeFileSync(`${stem}.json`, JSON.stringify({ frozen: frozenParts(), readings }));
  } finally {
    await Promise.all([rig.stop(), provider.stop()]);
  }
  await tool("tooling", "biome", ["format", "--write", `${stem}.json`]);
}
