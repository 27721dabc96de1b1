import { Command } from "commander";
import { version } from "../../package.json";
import { backupCommand } from "./commands/backup";
import { demoCommand } from "./commands/demo";
import { fetchServerCommand } from "./commands/fetch-server";
import { fixturesCommand } from "./commands/fixtures";
import { picksCommand } from "./commands/picks";
import { recoverCommand } from "./commands/recover";
import { restoreCommand } from "./commands/restore";
import { rulesCommand } from "./commands/rules";
import { serveCommand } from "./commands/serve";
import { superuserCommand } from "./commands/superuser";
import { Problem } from "./problem";

export async function runProgram(): Promise<void> {
  const program = new Command("quiniela")
    .description("A private football prediction pool.")
    .version(version)
    .addCommand(serveCommand())
    .addCommand(demoCommand())
    .addCommand(fixturesCommand())
    .addCommand(picksCommand())
    .addCommand(rulesCommand())
    .addCommand(recoverCommand())
    .addCommand(superuserCommand())
    .addCommand(backupCommand())
    .addCommand(restoreCommand())
    .addCommand(fetchServerCommand());
  try {
    await program.parseAsync();
  } catch (error) {
    console.error(error instanceof Problem ? error.message : error);
    process.exitCode = 1;
  }
}
