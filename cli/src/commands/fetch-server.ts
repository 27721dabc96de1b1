import { Command } from "commander";
import { findBinary } from "../binary/find-binary";
import { parseSettings, type SettingTexts, withSettings } from "../settings";
import { unlessStopped } from "../stoppable";

export function fetchServerCommand(): Command {
  return withSettings(new Command("fetch-server"), ["pocketbase"])
    .description("obtain the PocketBase binary ahead of the first start, and print where it is")
    .action((texts: SettingTexts) =>
      unlessStopped(async (signal) => console.log(await findBinary(parseSettings(texts), signal))),
    );
}
