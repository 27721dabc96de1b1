import { join } from "node:path";
import { execa } from "execa";
import { ROOT } from "./workspace";

/** Runs a program that is installed in the given workspace package, from the root, showing its output. */
export async function tool(
  folder: string,
  program: string,
  args: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<void> {
  const options = { cwd: ROOT, localDir: join(ROOT, folder), preferLocal: true, stdio: "inherit" } as const;
  const { failed } = await execa(program, args, { ...options, env, reject: false });
  if (failed) throw new Error(`${program} failed.`);
}
