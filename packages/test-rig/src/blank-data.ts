import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp, rename } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./run-command";

// Migrating is half of a first start, and the tests make hundreds. So they start from a copy of migrated data.

/** It is named after the built migrations, so a stale one is never found. */
function blankFolder(): string {
  const migrations = join(ROOT, "dist/server/migrations");
  const hash = createHash("sha256");
  for (const name of readdirSync(migrations).sort())
    hash.update(name).update(readFileSync(join(migrations, name)));
  return join(ROOT, "node_modules/.cache/blank-data", hash.digest("hex").slice(0, 16));
}

export function hasBlankData(): boolean {
  return existsSync(blankFolder());
}

/** Keeps the data of a stopped server that nobody has used. */
export async function keepBlankData(dataFolder: string): Promise<void> {
  const unfinished = `${blankFolder()}.part`;
  await cp(join(dataFolder, "pb_data"), unfinished, { recursive: true });
  await rename(unfinished, blankFolder());
}

/** Does nothing if none has been kept. */
export async function copyBlankData(dataFolder: string): Promise<void> {
  if (hasBlankData()) await cp(blankFolder(), join(dataFolder, "pb_data"), { recursive: true });
}
