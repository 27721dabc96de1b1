import { type BuildConfig, remoteConfig } from "@quiniela/build-config";
import { widgetConfigs } from "./build/widget-configs";

const config: BuildConfig = (mode) =>
  [remoteConfig(import.meta.url, "standings")(mode), widgetConfigs(import.meta.url, mode)].flat();

export default config;
