import { createRequire } from "node:module";
import { type RspackPluginInstance, rspack } from "@rspack/core";

const RUNTIME = "@module-federation/runtime";
const COMMONJS_FILE = /@module-federation[\\/][\w-]+[\\/]dist[\\/][\w-]+\.cjs$/;

/**
 * Rspack bundles the CommonJS build of the federation runtime, from which nothing unused can be dropped.
 * This swaps in the ES modules that lie beside it.
 */
export function federationAsModules(): RspackPluginInstance {
  const tools = createRequire(import.meta.url).resolve("@module-federation/runtime-tools");
  const runtime = createRequire(tools).resolve(RUNTIME);
  return new rspack.NormalModuleReplacementPlugin(/@module-federation/, (wanted) => {
    const file = wanted.request === RUNTIME ? runtime : wanted.request;
    if (COMMONJS_FILE.test(file)) wanted.request = file.replace(/\.cjs$/, ".js");
  });
}
