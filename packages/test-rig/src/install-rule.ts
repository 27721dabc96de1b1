import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { runCommand } from "./run-command";
import type { TestServer } from "./start-server";

/** The source text of a rule's `holds`, or of each field that a rule or a tie-break has of its own. */
type Code = string | Readonly<Record<string, string>>;

/** The text of a rule file at version 1, labelled with its id. */
export function ruleSource(id: string, code: Code): string {
  const labels = JSON.stringify({ ca: id, es: id, en: id });
  const fields = Object.entries(typeof code === "string" ? { holds: code } : code);
  const own = fields.map(([name, source]) => `${name}: ${source}`).join(", ");
  return `export default { id: "${id}", version: 1, labels: ${labels}, ${own} };`;
}

/** Adds a rule or a tie-break to a pool as its operator would. */
export async function installRule({ dataFolder }: TestServer, id: string, code: Code): Promise<void> {
  const file = join(dataFolder, `${id}.js`);
  await writeFile(file, ruleSource(id, code));
  const command = runCommand(["rules", "add", file, "--data", dataFolder]);
  if ((await command.ended) !== 0) throw new Error(command.output());
}
