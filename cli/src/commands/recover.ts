import type { Recovery } from "@quiniela/api/internal";
import { Command } from "commander";
import { askData } from "../data/ask-data";
import { Problem } from "../problem";
import { parseSettings, type Settings, type SettingTexts, withSettings } from "../settings";
import { unlessStopped } from "../stoppable";

export function recoverCommand(): Command {
  return withSettings(new Command("recover"), ["data", "url", "pocketbase"])
    .description("print a one-time link with which a locked-out admin sets a new password")
    .argument("[email]", "the admin's address; without it, the admins are listed", "")
    .action((email: string, texts: SettingTexts) =>
      unlessStopped((signal) => recover(email, parseSettings(texts), signal)),
    );
}

async function recover(email: string, settings: Settings, signal: AbortSignal): Promise<void> {
  const recovery = await askData<Recovery>(settings, ["recover", email], signal);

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
