import { type BuildConfig, shellConfig } from "@quiniela/build-config";

export default ((mode) => shellConfig(import.meta.url, mode)) satisfies BuildConfig;
