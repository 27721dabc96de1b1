import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Compiler, Configuration } from "@rspack/core";
import { licenceNotices } from "./licence-notices";

export type Mode = "production" | "development";

/** The default export of each `rspack.config.ts`. The `rspack` command calls it with its `--env` and its flags. */
export type BuildConfig = (
  env: { readonly buildId?: string },
  flags: { readonly mode?: Mode },
) => Configuration | Configuration[];

/** The first to have container queries and `toSorted`. For older ones, each logical property would be spelt out by language. */
export const OLDEST_BROWSERS = ["safari 16", "ios_saf 16", "chrome 110", "firefox 115"];

/** A pool's accent relies on how CSS is rewritten for them, which in production the minimiser does. */
const REWRITE_CSS = { loader: "builtin:lightningcss-loader", options: { targets: OLDEST_BROWSERS } };

/** TypeScript in, ES2022 out, into the `dist` beside the given `rspack.config.ts`. */
export function baseConfig(configUrl: string, mode: Mode): Configuration {
  const context = fileURLToPath(new URL(".", configUrl));
  return {
    context,
    mode,
    devtool: mode === "development" && "cheap-module-source-map",
    output: { path: join(context, "dist"), clean: mode === "production" },
    plugins: mode === "production" ? [licenceNotices, failOnWarnings] : [],
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    performance: false,
    infrastructureLogging: { level: "error" },
    module: {
      // A CSS module scopes its classes, but not its variables: those are how the parts speak to each other.
      parser: { "css/auto": { namedExports: false, dashedIdents: false } },
      generator: {
        "css/auto": { localIdentName: mode === "production" ? "[hash:6]" : "[name]-[local]-[hash:6]" },
      },
      rules: [
        { test: /\.css$/, type: "css/auto", use: mode === "development" ? [REWRITE_CSS] : [] },
        {
          test: /\.woff2$/,
          type: "asset/resource",
          loader: fileURLToPath(new URL("font-loader.js", import.meta.url)),
        },
        {
          test: /\.tsx?$/,
          loader: "builtin:swc-loader",
          options: {
            jsc: {
              target: "es2022",
              parser: { syntax: "typescript", tsx: true },
              // A remote in development may run on a production React, which lacks the development runtime.
              transform: { react: { runtime: "automatic", development: false } },
            },
          },
        },
      ],
    },
  };
}

function failOnWarnings(compiler: Compiler): void {
  compiler.hooks.afterEmit.tap("failOnWarnings", ({ warnings, errors }) => {
    if (warnings.length > 0) errors.push(new Error("A warning fails the build."));
  });
}
