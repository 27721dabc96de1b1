import { join } from "node:path";
import { compile } from "@quiniela/build-config";
import { ROOT } from "../workspace";
import { compressFiles } from "./compress-files";
import { fingerprint } from "./fingerprint";
import { loadConfig, type Part } from "./parts";
import { whenStale } from "./when-stale";

/** Builds a part into its own `dist`, unless nothing that it is built from has changed. Resolves to its fingerprint. */
export async function buildPart(part: Part): Promise<string> {
  const dist = join(ROOT, part.folder, "dist");
  const sources = fingerprint(part.folder);
  await whenStale(dist, sources, async () => {
    console.log(`Building ${part.name}…`);
    const config = await loadConfig(part);
    await compile(config("production", sources.slice(0, 8)));
    if (part.destination.startsWith("public")) await compressFiles(dist);
  });
  return sources;
}
