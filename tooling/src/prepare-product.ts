import { buildProduct } from "./build/build-product";
import { tool } from "./tool";

/** Builds the product and obtains its server, so that no test or benchmark spends its own time on that. */
export async function prepareProduct(): Promise<void> {
  await buildProduct();
  await tool("tooling", process.execPath, ["dist/cli/quiniela.js", "fetch-server"]);
}
