import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Recovery } from "@quiniela/domain";
import { Command } from "commander";
import { execa } from "execa";
import { findBinary } from "../binary/find-binary";
import { Problem } from "../problem";
import { poolFlags } from "../serve/start-server";
import { label, parseSettings, type Settings, type SettingTexts, withSettings } from "../settings";
import { untilStopped } from "../until-stopped";

export function recoverCommand(): Command {
  return withSettings(new Command("recover"), ["data", "url", "pocketbase"])
    .description("print a one-time link with which a locked-out admin sets a new password")
    .argument("[email]", "the admin's address; without it, the admins are listed", "")
    .action((email: string, texts: SettingTexts) =>
      untilStopped((signal) => recover(email, parseSettings(texts), signal)),
    );
}

async function recover(email: string, settings: Settings, signal: AbortSignal): Promise<void> {
  if (!existsSync(join(settings.data, "pb_data", "data.db"))) {
    throw new Problem(`There is no pool in ${settings.data}: name its folder with ${label("data")}.`);
  }
  const binary = await findBinary(settings, signal);
  const { stdout } = await execa(binary, ["recover", ...poolFlags(settings), "--", email], {
    cancelSignal: signal,
  });
  const recovery = JSON.parse(stdout) as Recovery;

  if ("admins" in recovery) {
    const { admins } = recovery;
    if (admins.length === 0)
      throw new Problem("The pool has no admin: start it, and open the link that it prints.");
    throw new Problem(`Give the address of an admin: ${admins.join(", ")}.`);
  }
  const { origin, pathname, hash } = new URL(recovery.url);
  const link = `${settings.url ?? origin}${pathname}${hash}`;
  console.log(`To set a new password, open this one-time link within a day, with the pool running: ${link}`);
}
