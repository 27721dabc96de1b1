import type { Command } from "commander";
import { backupCommand } from "./backup";
import { demoCommand } from "./demo";
import { fetchServerCommand } from "./fetch-server";
import { fixturesCommand } from "./fixtures";
import { picksCommand } from "./picks";
import { recoverCommand } from "./recover";
import { restoreCommand } from "./restore";
import { rulesCommand } from "./rules";
import { superuserCommand } from "./superuser";

/** All but `serve`. */
export function otherCommands(): Command[] {
  return [
    demoCommand(),
    fixturesCommand(),
    picksCommand(),
    rulesCommand(),
    recoverCommand(),
    superuserCommand(),
    backupCommand(),
    restoreCommand(),
    fetchServerCommand(),
  ];
}
