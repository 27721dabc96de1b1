import { hasBlankData, keepBlankData, startServer } from "@quiniela/test-rig";
import { buildProduct } from "./build/build-product";
import { tool } from "./tool";

/** Builds the product, obtains its server and migrates blank data, so that no test or benchmark spends its own time on that. */
export async function prepareProduct(): Promise<void> {
  await buildProduct();
  await tool("tooling", process.execPath, ["dist/cli/quiniela.js", "fetch-server"]);
  if (hasBlankData()) return;
  const server = await startServer();
  await server.restart(() => keepBlankData(server.dataFolder));
  await server.stop();
}
