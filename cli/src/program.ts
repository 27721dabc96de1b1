import { Command } from "commander";
import { version } from "../../package.json";
import { serveCommand } from "./commands/serve";
import { Problem } from "./problem";

export async function runProgram(): Promise<void> {
  const program = new Command("quiniela")
    .description("A private football prediction pool.")
    .version(version)
    .addCommand(serveCommand());
  // A running pool holds in memory only the code that it needs.
  if (process.argv[2] !== "serve") {
    const { otherCommands } = await import(/* webpackChunkName: "tools" */ "./commands/other-commands");
    for (const command of otherCommands()) program.addCommand(command);
  }
  try {
    await program.parseAsync();
  } catch (error) {
    console.error(error instanceof Problem ? error.message : error);
    process.exitCode = 1;
  }
}
