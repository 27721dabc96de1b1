import { existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { causeOf, Problem } from "../problem";
import type { Settings } from "../settings";
import { DataProblem } from "./ask-data";
import { hasPool } from "./has-pool";
import { backupsFolder, datedName, makeBackup } from "./make-backup";

/**
 * Puts the pool of the folder `unpacked` in the place of this one, whose server must be stopped. Resolves to
 * where the replaced pool is kept, if there was one: in a backup or, if none could be made of it, as it was.
 */
export async function swapData(
  settings: Settings,
  unpacked: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { data } = settings;
  const own = join(data, "pb_data");
  const aside = join(data, datedName("replaced"));
  const backup = hasPool(data)
    ? await makeBackup(settings, "before_restore", signal).catch((error: unknown) => {
        // Data too damaged to back up is the very reason to restore.
        if (error instanceof DataProblem) return undefined;
        throw error;
      })
    : undefined;

  await renameAll([
    [own, aside],
    [join(unpacked, "pb_data"), own],
    ...(existsSync(backupsFolder(data)) ? [[join(aside, "backups"), backupsFolder(data)] as const] : []),
  ]);
  if (!backup && (await readdir(aside)).length > 0) return aside;
  await rm(aside, { recursive: true });
  return backup;
}

/** All of them, or none. */
async function renameAll([move, ...rest]: readonly (readonly [from: string, to: string])[]): Promise<void> {
  if (!move) return;
  const [from, to] = move;
  await rename(from, to).catch((error: unknown) => {
    throw new Problem(`Cannot move ${from} (${causeOf(error)}). Nothing was changed.`);
  });
  await renameAll(rest).catch(async (error: unknown) => {
    await rename(to, from);
    throw error;
  });
}
