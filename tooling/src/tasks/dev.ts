import { parseArgs } from "node:util";
import { REMOTE_KEYS } from "@quiniela/site";
import { PARTS } from "../build/parts";
import { emptyDevDist } from "../dev/dev-dist";
import { createDevPool } from "../dev/dev-pool";
import { startFrontEnd } from "../dev/start-front-end";

/**
 * `npm run dev` runs the whole product from its sources. `npm run dev -- charts --pool URL` runs one
 * remote in front of a pool that is already running, and which its other users see unchanged.
 */
export async function run(args: string[]): Promise<void> {
  const options = { pool: { type: "string" }, port: { type: "string", default: "8080" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!/^[1-9]\d*$/.test(values.port)) throw new Error("Give --port a number, such as 8080.");
  const port = Number(values.port);
  await (positionals.length > 0 || values.pool
    ? runRemotes(positionals, values.pool, port)
    : runProduct(port));
}

async function runRemotes(names: readonly string[], pool: string | undefined, port: number): Promise<void> {
  if (names.length === 0 || names.some((name) => !REMOTE_KEYS.some((key) => key === name))) {
    throw new Error(`Name the remote to run: choose from ${REMOTE_KEYS.join(", ")}.`);
  }
  if (!pool || !/^https?:\/\//.test(pool)) {
    throw new Error("Say which pool to use, such as --pool http://127.0.0.1:8090.");
  }
  const parts = PARTS.filter(({ name }) => names.includes(name));
  const { url } = await startFrontEnd({ parts, port, poolAddress: async () => pool, isOwnPool: false });
  console.log(`${pool} with your ${names.join(", ")} is running at ${url}`);
}

async function runProduct(port: number): Promise<void> {
  emptyDevDist();
  const pool = createDevPool();
  const parts = PARTS.filter(({ destination }) => destination.startsWith("public"));
  const frontEnd = await startFrontEnd({ parts, port, poolAddress: () => pool.address(), isOwnPool: true });
  await pool.watch(frontEnd.url, () => frontEnd.reloadPages());
}
