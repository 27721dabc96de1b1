import { type BuildConfig, baseConfig, shellConfig } from "@quiniela/build-config";
import { flagFiles } from "@quiniela/teams";

const config: BuildConfig = (mode) => {
  const shell = shellConfig(import.meta.url, mode, flagFiles());
  if (mode === "development") return shell;
  const base = baseConfig(import.meta.url, mode);
  return [
    shell,
    {
      ...base,
      target: ["webworker", "es2022"],
      entry: { "service-worker": "./service-worker/service-worker.ts" },
    },
  ];
};

export default config;
