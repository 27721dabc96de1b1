export { type BuildConfig, baseConfig, type Mode } from "./build-config";
export { remoteConfig, shellConfig } from "./federation";
