export { type BuildConfig, baseConfig, type Mode } from "./build-config";
export { compileAhead } from "./compile-ahead";
export { remoteConfig, shellConfig } from "./federation";
export { federationAsModules } from "./federation-as-modules";
export { precompress } from "./precompress";
