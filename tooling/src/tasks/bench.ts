import { prepareProduct } from "../prepare-product";
import { tool } from "../tool";

/** Runs every scenario at every size, or those chosen: `npm run bench -- saves table --players 1000`. */
export async function run(args: readonly string[]): Promise<void> {
  await prepareProduct();
  // The `tsx` command would also rewrite Rspack, which then writes broken bundles.
  const loader = import.meta.resolve("tsx/esm");
  await tool("tooling", process.execPath, ["--import", loader, "bench/src/main.ts", ...args]);
}
