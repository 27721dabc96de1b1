import { type BuildConfig, baseConfig, precompress, shellConfig } from "@quiniela/build-config";
import { flagFiles } from "@quiniela/teams";

const config: BuildConfig = (_env, { mode = "production" }) => {
  const shell = shellConfig(import.meta.url, mode, flagFiles());
  if (mode === "development") return shell;
  const base = baseConfig(import.meta.url, mode);
  return [
    { ...shell, output: { ...shell.output, clean: { keep: /service-worker\.[\w.]+$/ } } },
    {
      ...base,
      name: "service-worker",
      target: ["webworker", "es2022"],
      entry: { "service-worker": "./service-worker/service-worker.ts" },
      output: { ...base.output, clean: false },
      plugins: [...(base.plugins ?? []), precompress],
    },
  ];
};

export default config;
