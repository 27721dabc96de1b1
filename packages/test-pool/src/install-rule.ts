import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { runCommand } from "./run-command";
import type { TestServer } from "./start-server";

/** The text of a rule file at version 1, labelled with its id. `holds` is source text. */
export function ruleSource(id: string, holds: string): string {
  const labels = JSON.stringify({ ca: id, es: id, en: id });
  return `export default { id: "${id}", version: 1, labels: ${labels}, holds: ${holds} };`;
}

/** Adds a rule to a pool as its operator would. */
export async function installRule({ dataFolder }: TestServer, id: string, holds: string): Promise<void> {
  const file = join(dataFolder, `${id}.js`);
  await writeFile(file, ruleSource(id, holds));
  const command = runCommand(["rules", "add", file, "--data", dataFolder]);
  if ((await command.ended) !== 0) throw new Error(command.output());
}
