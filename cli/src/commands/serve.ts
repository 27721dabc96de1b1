import { Command } from "commander";
import { serveWithRestores } from "../serve/serve-with-restores";
import { label, parseSettings, type SettingTexts, withSettings } from "../settings";
import { gapsInSso } from "../sso-settings";
import { untilStopped } from "../stoppable";

export function serveCommand(): Command {
  return withSettings(new Command("serve"))
    .description("run the pool")
    .action((texts: SettingTexts) => untilStopped((signal) => serve(texts, signal)));
}

async function serve(texts: SettingTexts, signal: AbortSignal): Promise<void> {
  const settings = parseSettings(texts);
  const gaps = gapsInSso(texts).map(label);
  // Members with a password, or signed in already, can still play.
  if (gaps.length > 0) console.error(`Single sign-on is off. Missing or malformed: ${gaps.join(", ")}.`);
  await serveWithRestores(settings, signal, (gate, server) => {
    const lines = [`Quiniela is running at ${gate.address}`];
    if (settings.url) lines.push(`Its public address is ${settings.url}`);
    if (gate.dashboard) lines.push(`PocketBase's dashboard is at ${gate.dashboard}`);
    if (server.setupLink) lines.push(`To become its organiser, open this one-time link: ${server.setupLink}`);
    console.log(lines.join("\n"));
  });
}
