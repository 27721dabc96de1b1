import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Settings } from "../settings";
import { askData } from "./ask-data";
import { handBack } from "./hand-back";
import { hasPool } from "./has-pool";

/** Where PocketBase keeps a pool's backups. They are left out of each other. */
export function backupsFolder(data: string): string {
  return join(data, "pb_data", "backups");
}

/** A name that sorts by its time, in UTC. */
export function datedName(prefix: string): string {
  return `${prefix}_${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${randomBytes(2).toString("hex")}`;
}

/** Resolves to the path of a new backup in the pool's own folder. */
export async function makeBackup(settings: Settings, prefix: string, signal: AbortSignal): Promise<string> {
  const name = `${datedName(prefix)}.zip`;
  const own = join(settings.data, "pb_data");
  try {
    await askData(settings, ["backup", name], signal);
  } finally {
    if (hasPool(settings.data)) await handBack(own, own);
  }
  return join(backupsFolder(settings.data), name);
}
