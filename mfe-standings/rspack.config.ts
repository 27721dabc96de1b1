import { type BuildConfig, remoteConfig } from "@quiniela/build-config";
import { widgetConfigs } from "./build/widget-configs";

const config: BuildConfig = (env, { mode = "production" }) => {
  const remote = remoteConfig(import.meta.url, "standings")(env, { mode });
  const clean = mode === "production" && { keep: /(widget|embed)\.[\w.]+$/ };
  return [{ ...remote, output: { ...remote.output, clean } }, ...widgetConfigs(import.meta.url, mode)];
};

export default config;
