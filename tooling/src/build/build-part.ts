import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { type MultiStats, rspack } from "@rspack/core";
import { ROOT } from "../workspace";
import { compressFiles } from "./compress-files";
import { fingerprint } from "./fingerprint";
import { loadConfig, type Part } from "./parts";

/** Builds a part into its own `dist`, unless nothing that it is built from has changed. */
export async function buildPart(part: Part): Promise<void> {
  const dist = join(ROOT, part.folder, "dist");
  const stamp = join(ROOT, part.folder, "node_modules/.cache/built-from");
  const sources = fingerprint(part.folder);
  if (existsSync(dist) && existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;

  console.log(`Building ${part.name}…`);
  rmSync(stamp, { force: true });
  rmSync(dist, { recursive: true, force: true });
  const config = await loadConfig(part);
  const compiler = rspack([config("production", sources.slice(0, 8))].flat());
  const stats = (await promisify(compiler.run.bind(compiler))()) as MultiStats;
  await promisify(compiler.close.bind(compiler))();
  if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString("errors-warnings"));
  if (part.destination.startsWith("public")) await compressFiles(dist);

  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, sources);
}
