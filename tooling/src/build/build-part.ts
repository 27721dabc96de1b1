import { join } from "node:path";
import { fingerprint } from "@quiniela/build-config/fingerprint";
import { runRspack } from "@quiniela/build-config/run-rspack";
import { ROOT } from "../workspace";
import type { Part } from "./parts";
import { whenStale } from "./when-stale";

/** Builds a part into its own `dist`, unless nothing that it is built from has changed. Resolves to its fingerprint. */
export async function buildPart(part: Part): Promise<string> {
  const folder = join(ROOT, part.folder);
  const sources = fingerprint(folder);
  await whenStale(join(folder, "dist"), sources, async () => {
    console.error(`Building ${part.name}…`);
    await runRspack(folder, ["build"]);
  });
  return sources;
}
