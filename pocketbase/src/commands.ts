import { backUp, inspectData } from "./backups";
import { makeSuperuser } from "./make-superuser";
import { recoverAdmin } from "./members/recover-admin";

/**
 * What the `quiniela` command asks of a pool's data, as subcommands of the server's binary. Each runs in a
 * process of its own, beside the running server if there is one.
 */
export const COMMANDS: Readonly<Record<string, (app: App, argument: string) => object | string>> = {
  recover: recoverAdmin,
  dashboard: makeSuperuser,
  backup: backUp,
  inspect: inspectData,
};

/** The line of JSON to print. PocketBase ends with code 0 even if a subcommand fails, so the line says which. */
export function runCommand(app: App, name: string, argument: string): string {
  try {
    return JSON.stringify({ reply: COMMANDS[name]?.(app, argument) });
  } catch (error) {
    return JSON.stringify({ failure: error instanceof Error ? error.message : String(error) });
  }
}
