import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { type BuildConfig, baseConfig } from "@quiniela/build-config";
import { buildCatalogue } from "@quiniela/teams";
import { type Compiler, rspack } from "@rspack/core";

// PocketBase remembers a migration by its file name, so each keeps its own.
const migrations = readdirSync(new URL("src/migrations", import.meta.url)).map((file) => [
  `migrations/${basename(file, ".ts")}`,
  `./src/migrations/${file}`,
]);

/** It is made here since it names countries, and the server's JavaScript has no `Intl`. */
function emitTeamCatalogue(compiler: Compiler): void {
  const catalogue = new rspack.sources.RawSource(JSON.stringify(buildCatalogue()));
  compiler.hooks.thisCompilation.tap("teams", (compilation) => {
    compilation.hooks.processAssets.tap("teams", () => compilation.emitAsset("hooks/teams.json", catalogue));
  });
}

const config: BuildConfig = (_env, { mode = "production" }) => {
  const base = baseConfig(import.meta.url, mode);
  return {
    ...base,
    target: "es2022",
    devtool: false,
    entry: {
      "hooks/main.pb": "./src/main.pb.ts",
      "rule-trial/trial.pb": "./src/rules/trial.pb.ts",
      "hooks/door": { import: "./src/door.ts", library: { type: "commonjs2" } },
      "hooks/rush": { import: "./src/rush.ts", library: { type: "commonjs2" } },
      "hooks/server": { import: "./src/server.ts", library: { type: "commonjs2" } },
      ...Object.fromEntries(migrations),
    },
    output: { ...base.output, chunkFormat: "commonjs" },
    plugins: [
      ...(base.plugins ?? []),
      new rspack.CopyRspackPlugin({ patterns: ["go.{mod,sum}"] }),
      emitTeamCatalogue,
    ],
  };
};

export default config;
