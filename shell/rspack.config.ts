import { type BuildConfig, baseConfig, precompress, shellConfig } from "@quiniela/build-config";
import { flagFiles } from "@quiniela/teams";

const config: BuildConfig = (_env, { mode = "production" }) => {
  const shell = shellConfig(import.meta.url, mode, flagFiles());
  if (mode === "development") return shell;
  const base = baseConfig(import.meta.url, mode);
  return [
    { ...shell, dependencies: ["plain-scripts"], output: { ...shell.output, clean: false } },
    // These run without the federation runtime. Built first, they empty the folder for both.
    {
      ...base,
      name: "plain-scripts",
      target: ["webworker", "es2022"],
      entry: {
        "service-worker": "./service-worker/service-worker.ts",
        "head-start": { import: "./src/head-start.ts", filename: "[name].[contenthash:8].js" },
      },
      plugins: [...(base.plugins ?? []), precompress],
    },
  ];
};

export default config;
