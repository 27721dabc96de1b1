import { fileURLToPath } from "node:url";
import { execa } from "execa";

const BUILD_CONFIG = fileURLToPath(new URL("..", import.meta.url));

/** Runs the `rspack` command in a folder. All that it prints goes to stderr, as stdout may be a caller's result. */
export async function runRspack(folder: string, args: readonly string[]): Promise<void> {
  const { failed } = await execa("rspack", args, {
    cwd: folder,
    localDir: BUILD_CONFIG,
    preferLocal: true,
    stdio: ["ignore", 2, 2],
    reject: false,
  });
  if (failed) throw new Error(`rspack failed in ${folder}.`);
}
