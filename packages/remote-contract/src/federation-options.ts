/**
 * The options of `ModuleFederationPlugin` that make `source`, whose default export is a `Remote`, loadable by the
 * shell. No two remotes of a pool may have the same `name`. React and the federation runtime are the shell's.
 */
export function federationOptions(name: string, source: string): FederationOptions {
  const react = { singleton: true, import: false, requiredVersion: "^19.0.0" } as const;
  return {
    name: `quiniela_${name.replace(/\W/g, "_")}`,
    filename: "entry.[contenthash:8].js",
    exposes: { "./remote": { import: source, name: "remote" } },
    shared: { react, "react/jsx-runtime": react },
    shareStrategy: "loaded-first",
    manifest: true,
    dts: false,
    dev: false,
    experiments: {
      externalRuntime: true,
      optimization: { target: "web", disableSnapshot: true, disableRemote: true },
    },
  };
}

/** The plugin's own type would make this package depend on the plugin. */
export interface FederationOptions {
  readonly name: string;
  readonly [option: string]: unknown;
}
