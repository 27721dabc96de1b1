import { parseArgs } from "node:util";
import { REMOTE_KEYS } from "@quiniela/site";
import { tool } from "../tool";

/**
 * `npm run dev` runs the whole product from its sources. `npm run dev -- charts --pool URL` runs one
 * remote in front of a pool that is already running, and which its other users see unchanged.
 */
export async function run(args: string[]): Promise<void> {
  const options = { pool: { type: "string" }, port: { type: "string", default: "8080" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!/^[1-9]\d*$/.test(values.port)) throw new Error("Give --port a number, such as 8080.");
  const choice = positionals.length > 0 || values.pool ? remotesChoice(positionals, values.pool) : [];
  const serve = ["serve", "--config=tooling/rspack.dev.config.ts", `--port=${values.port}`];
  await tool("tooling", "rspack", [...serve, ...choice]);
}

function remotesChoice(names: readonly string[], pool: string | undefined): string[] {
  if (names.length === 0 || names.some((name) => !REMOTE_KEYS.some((key) => key === name))) {
    throw new Error(`Name the remote to run: choose from ${REMOTE_KEYS.join(", ")}.`);
  }
  if (!pool || !/^https?:\/\//.test(pool)) {
    throw new Error("Say which pool to use, such as --pool http://127.0.0.1:8090.");
  }
  return ["--env", `remotes=${names.join()}`, "--env", `pool=${pool}`];
}
