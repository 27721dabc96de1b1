import { Command } from "commander";
import { parseSettings, type SettingTexts, withSettings } from "../settings";
import { unlessStopped } from "../stoppable";

export function rulesCommand(): Command {
  const add = withSettings(new Command("add"), ["data", "pocketbase"])
    .description("check the file of a rule or a tie-break and install it in the pool's data")
    .argument("<file>", "a JavaScript or TypeScript module whose default export is the rule or tie-break")
    .action(async (file: string, texts: SettingTexts) => {
      // A file of its own, so that a running pool does not hold the transpiler in memory.
      const { addRule } = await import(/* webpackChunkName: "rules" */ "../rules/add-rule");
      await unlessStopped(async (signal) => console.log(await addRule(file, parseSettings(texts), signal)));
    });
  return new Command("rules").description("manage the pool's own scoring rules").addCommand(add);
}
