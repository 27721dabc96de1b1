import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, startProvider, startRig } from "@quiniela/test-rig";
import { startSso } from "@quiniela/test-rig/start-sso";
import { unzipSync, zipSync } from "fflate";
import { buildProduct } from "../build/build-product";
import { LASTING_ROUTE } from "../stored-pool/fill/make-lasting";
import { fillPool } from "../stored-pool/fill-pool";
import { frozenParts, STORED_POOLS } from "../stored-pool/frozen-parts";
import { PUBLIC_ADDRESS, readPool, undoDeletions } from "../stored-pool/read-pool";
import { requestsFor } from "../stored-pool/requests";
import { signInReaders } from "../stored-pool/sign-in-readers";
import { stableJson } from "../stored-pool/stable-json";
import { tool } from "../tool";
import { ROOT } from "../workspace";

/** Stores a pool made by this version, which every later one must open whole. It replaces only this version's. */
export async function run(): Promise<void> {
  await buildProduct();
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string };
  const stem = join(STORED_POOLS, version);
  const [provider, sso] = await Promise.all([startProvider(), startSso()]);
  const rig = await startRig({
    env: { ...PUBLIC_ADDRESS, ...sso.env, QUINIELA_FOOTBALL_DATA_URL: provider.url },
    files: LASTING_ROUTE,
  });
  try {
    const passes = await fillPool(rig, provider, sso);
    const readers = await signInReaders(rig, sso, passes);
    const readings = await readPool(readers, await requestsFor(rig.admin));
    const backup = runCommand(["backup", "--data", rig.dataFolder]);
    if ((await backup.ended) !== 0) throw new Error(backup.output());
    // PocketBase writes its type declarations into the data at each start, and they are most of a small pool.
    const files = unzipSync(readFileSync(backup.output().trim()), {
      filter: ({ name }) => name !== "types.d.ts",
    });
    await undoDeletions(rig);
    const afterUndo = await readPool(readers, ["ana quiniela/standings"]);
    mkdirSync(STORED_POOLS, { recursive: true });
    writeFileSync(`${stem}.zip`, zipSync(files));
    writeFileSync(`${stem}.json`, stableJson({ frozen: frozenParts(), passes, readings, afterUndo }));
  } finally {
    await Promise.all([rig.stop(), provider.stop(), sso.stop()]);
  }
  await tool("tooling", "biome", ["format", "--write", `${stem}.json`]);
}
