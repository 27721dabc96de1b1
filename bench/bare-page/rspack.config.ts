import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import { baseConfig, compileAhead, federationAsModules } from "@quiniela/build-config";
import type { Configuration } from "@rspack/core";

const common = { dts: false, manifest: false, shareStrategy: "loaded-first" } as const;
const optimization = { target: "web", disableSnapshot: true } as const;

const page = new ModuleFederationPlugin({
  ...common,
  name: "page",
  remotes: { trivial: "trivial@/entry.js" },
  shared: { react: { singleton: true, eager: true } },
  experiments: { provideExternalRuntime: true, optimization },
});

const remote = new ModuleFederationPlugin({
  ...common,
  name: "trivial",
  filename: "entry.js",
  exposes: { "./remote": "./bare-page/remote.js" },
  shared: { react: { singleton: true, import: false } },
  experiments: { externalRuntime: true, optimization: { ...optimization, disableRemote: true } },
});

function config(
  uniqueName: string,
  entry: Record<string, string>,
  federation: ModuleFederationPlugin,
): Configuration {
  return {
    ...baseConfig(new URL("..", import.meta.url).href, "production"),
    target: ["web", "es2022"],
    entry,
    output: { uniqueName, publicPath: "/" },
    optimization: { splitChunks: false },
    plugins: [federationAsModules(), compileAhead(), federation],
  };
}

export default [config("page", { page: "./bare-page/page.js" }, page), config("trivial", {}, remote)];
