import { constants, existsSync, statSync } from "node:fs";
import { chmod, copyFile, rm } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { Command } from "commander";
import { makeBackup } from "../data/make-backup";
import { causeOf, Problem } from "../problem";
import { parseSettings, type Settings, type SettingTexts, withSettings } from "../settings";
import { unlessStopped } from "../stoppable";

export function backupCommand(): Command {
  return withSettings(new Command("backup"), ["data", "pocketbase"])
    .description("back the pool up, running or not, and print where")
    .argument("[path]", "a new file, or a folder (default: with the daily backups)")
    .action((path: string | undefined, texts: SettingTexts) =>
      unlessStopped(async (signal) => console.log(await backUp(path, parseSettings(texts), signal))),
    );
}

async function backUp(path: string | undefined, settings: Settings, signal: AbortSignal): Promise<string> {
  const isFolder = path !== undefined && existsSync(path) && statSync(path).isDirectory();
  if (!isFolder && path?.endsWith(sep)) throw new Problem(`There is no folder ${path}: create it first.`);
  if (path && !isFolder && existsSync(path))
    throw new Problem(`${path} exists already: choose another name.`);
  const made = await makeBackup(settings, "quiniela", signal);
  if (!path) return made;

  const file = resolve(isFolder ? join(path, basename(made)) : path);
  if (file === made) return made;
  try {
    // It holds everyone's address and the keys to their sign-ins, and a copy takes the mode of its original.
    await chmod(made, 0o600);
    await copyFile(made, file, constants.COPYFILE_EXCL);
  } catch (error) {
    throw new Problem(`Cannot write ${file} (${causeOf(error)}): the backup is at ${made} instead.`);
  }
  await Promise.all([made, `${made}.attrs`].map((own) => rm(own, { force: true })));
  return file;
}
