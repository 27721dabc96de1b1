import { chmodSync } from "node:fs";
import { join } from "node:path";
import { type BuildConfig, baseConfig } from "@quiniela/build-config";
import { type Compiler, rspack } from "@rspack/core";

const ENTRY = "quiniela.js";

function makeExecutable(compiler: Compiler): void {
  compiler.hooks.afterEmit.tap("executable", () => chmodSync(join(compiler.outputPath, ENTRY), 0o755));
}

const config: BuildConfig = (_env, { mode = "production" }) => {
  const base = baseConfig(import.meta.url, mode);
  return {
    ...base,
    target: "node20",
    entry: "./src/quiniela.ts",
    output: { ...base.output, module: true, filename: ENTRY, chunkFilename: "[name].js" },
    // The command finds the rest of the package from its own address, wherever that is installed.
    module: { ...base.module, parser: { javascript: { importMeta: false, url: false } } },
    // web-push uses it only to send through a proxy, and here it only encrypts and signs.
    resolve: { ...base.resolve, alias: { "https-proxy-agent": false } },
    optimization: { minimize: false, splitChunks: false },
    plugins: [
      ...(base.plugins ?? []),
      new rspack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, entryOnly: true }),
      makeExecutable,
    ],
  };
};

export default config;
