import { Command } from "commander";
import { serveWithRestores } from "../serve/serve-with-restores";
import { parseSettings, type SettingTexts, withSettings } from "../settings";
import { untilStopped } from "../stoppable";

export function serveCommand(): Command {
  return withSettings(new Command("serve"))
    .description("run the pool")
    .action((texts: SettingTexts) => untilStopped((signal) => serve(texts, signal)));
}

async function serve(texts: SettingTexts, signal: AbortSignal): Promise<void> {
  const settings = parseSettings(texts);
  await serveWithRestores(settings, signal, (gate, server) => {
    const lines = [`Quiniela is running at ${gate.address}`];
    if (settings.url) lines.push(`Its public address is ${settings.url}`);
    if (gate.dashboard) lines.push(`PocketBase's dashboard is at ${gate.dashboard}`);
    if (server.setupLink) lines.push(`To become its organiser, open this one-time link: ${server.setupLink}`);
    console.log(lines.join("\n"));
  });
}
