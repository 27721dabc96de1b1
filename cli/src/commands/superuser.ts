import { Command } from "commander";
import { askData } from "../data/ask-data";
import { parseSettings, type SettingTexts, withSettings } from "../settings";
import { unlessStopped } from "../stoppable";

export function superuserCommand(): Command {
  return withSettings(new Command("superuser"), ["data", "pocketbase"])
    .description("make an account for PocketBase's dashboard, or renew its password, and print the password")
    .argument("<email>", "the account's address")
    .action((email: string, texts: SettingTexts) =>
      unlessStopped(async (signal) => {
        console.log(await askData<string>(parseSettings(texts), ["dashboard", email], signal));
      }),
    );
}
