import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { Command } from "commander";
import { handBack } from "../data/hand-back";
import { backupsFolder } from "../data/make-backup";
import { requestRestore, SCRATCH_PREFIX } from "../data/restore-requests";
import { swapData } from "../data/swap-data";
import { unpackBackup } from "../data/unpack-backup";
import { causeOf, Problem } from "../problem";
import { createDataFolder, lockAddress, tryToClaim } from "../serve/claim-data-folder";
import { parseSettings, type Settings, type SettingTexts, withSettings } from "../settings";
import { unlessStopped } from "../stoppable";

export function restoreCommand(): Command {
  return withSettings(new Command("restore"), ["data", "pocketbase"])
    .description("replace the pool, running or not, with a backup; the pool as it is now is backed up first")
    .argument("[file]", "a backup's path or name; without it, the pool's backups are listed")
    .action((file: string | undefined, texts: SettingTexts) =>
      unlessStopped((signal) => {
        const settings = parseSettings(texts);
        return file ? restore(file, settings, signal) : listBackups(settings.data);
      }),
    );
}

async function restore(file: string, settings: Settings, signal: AbortSignal): Promise<void> {
  const { data } = settings;
  const archive = [file, join(backupsFolder(data), file)].find((path) => existsSync(path));
  if (!archive) throw new Problem(`There is no ${file}: run this command with no file to list the backups.`);

  await createDataFolder(data);
  const scratch = await mkdtemp(join(data, SCRATCH_PREFIX)).catch((error: unknown) => {
    throw new Problem(`Cannot write to ${data} (${causeOf(error)}). Nothing was changed.`);
  });
  try {
    const name = `${basename(scratch)}/${randomBytes(16).toString("hex")}`;
    await unpackBackup(archive, { ...settings, data: join(data, name) }, signal);
    await handBack(scratch, join(data, "pb_data"));
    const kept = (await tryToClaim(data))
      ? await swapData(settings, join(data, name), signal)
      : await requestRestore(await lockAddress(data), name);
    console.log(`Restored ${archive}.${kept ? ` The data that it replaced is in ${kept}` : ""}`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function listBackups(data: string): Promise<void> {
  const folder = backupsFolder(data);
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".zip"));
  if (names.length === 0) throw new Problem(`There is no backup in ${folder}: give the path of one.`);
  const lines = names.map(async (name) => {
    const { mtime } = await stat(join(folder, name));
    return `${mtime.toISOString().replace(/\.\d+/, "")}  ${name}`;
  });
  console.log((await Promise.all(lines)).sort().join("\n"));
}
