import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildConfig } from "@quiniela/build-config";
import type { SiteManifest } from "@quiniela/site";
import type { Configuration } from "@rspack/core";
import pMap from "p-map";
import type { Part } from "../build/parts";
import { filesIn, ROOT } from "../workspace";

/** Laid out like the root's `dist`, which thus never holds a development build. */
export const DEV_DIST = join(ROOT, "node_modules/.cache/dev");

export function emptyDevDist(): void {
  rmSync(DEV_DIST, { recursive: true, force: true });
  mkdirSync(join(DEV_DIST, "public"), { recursive: true });
  writeFileSync(join(DEV_DIST, "package.json"), JSON.stringify({ type: "module" }));
}

export async function devConfigs(parts: readonly Part[]): Promise<Configuration[]> {
  // The `rspack` command's loader hands a half-loaded module to the second of two imports that overlap.
  return (await pMap(parts, configsOf, { concurrency: 1 })).flat();
}

async function configsOf({ folder, destination }: Part): Promise<Configuration[]> {
  const file = pathToFileURL(join(ROOT, folder, "rspack.config.ts"));
  const { default: config } = (await import(file.href)) as { default: BuildConfig };
  const served = destination.startsWith("public") && { publicPath: `${destination.replace("public", "")}/` };
  return [config({}, { mode: "development" })].flat().map((item) => ({
    ...item,
    output: { ...item.output, ...served, path: join(DEV_DIST, destination) },
    infrastructureLogging: { level: "warn" },
    lazyCompilation: false,
  }));
}

/** Tells the pool what has been built. Every file counts as changed, and none is preloaded. */
export function describeDevSite(): void {
  const file = { hash: String(Date.now()), isImmutable: false, isCompressed: false };
  const site: SiteManifest = {
    files: Object.fromEntries(filesIn(join(DEV_DIST, "public")).map((path) => [`/${path}`, file])),
    remoteEntryFiles: { jornadas: [], standings: [], charts: [], admin: [] },
  };
  writeFileSync(join(DEV_DIST, "site.json"), JSON.stringify(site));
}
