import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import { federationOptions } from "@quiniela/remote-contract/federation-options";
import type { RemoteKey } from "@quiniela/site";
import { type Configuration, rspack } from "@rspack/core";
import { type BuildConfig, baseConfig, type Mode, OLDEST_BROWSERS } from "./build-config";
import { compileAhead } from "./compile-ahead";
import { federationAsModules } from "./federation-as-modules";
import { fingerprint } from "./fingerprint";
import { precompress } from "./precompress";

/** The shell owns React and the federation runtime, and offers its i18next to the remotes. */
export function shellConfig(
  configUrl: string,
  mode: Mode,
  copied: readonly { from: string; to: string }[] = [],
): Configuration {
  const config = browserConfig(configUrl, mode, "shell");
  const federation = new ModuleFederationPlugin({
    name: "shell",
    shareStrategy: "loaded-first",
    dts: false,
    dev: false,
    manifest: false,
    experiments: { provideExternalRuntime: true, optimization: { target: "web", disableSnapshot: true } },
    shared: sharedModules(configUrl, { react: { eager: true }, i18next: { eager: true } }),
  });
  const page = new rspack.HtmlRspackPlugin({ template: "src/index.html", minify: false });
  const publicFiles = new rspack.CopyRspackPlugin({ patterns: ["public", ...copied] });
  return {
    ...config,
    entry: "./src/main.tsx",
    output: { ...config.output, publicPath: "/" },
    plugins: [...(config.plugins ?? []), federation, page, publicFiles],
  };
}

/** A remote exposes `src/remote.ts`, and finds its files relative to wherever its manifest is hosted. */
export function remoteConfig(
  configUrl: string,
  key: RemoteKey,
): (...args: Parameters<BuildConfig>) => Configuration {
  return (env, { mode = "production" }) => {
    const federation = new ModuleFederationPlugin({
      ...federationOptions(key, "./src/remote.ts"),
      ...(mode === "development" && { filename: "entry.js" }),
      shared: sharedModules(configUrl, { react: { import: false }, i18next: {} }),
    });
    // A tab that outlives a deploy holds two builds at once. Each needs its own chunk list and class names.
    const buildId = env.buildId ?? fingerprint(fileURLToPath(new URL(".", configUrl))).slice(0, 8);
    const config = browserConfig(configUrl, mode, `quiniela_${key}${buildId}`);
    return { ...config, entry: {}, plugins: [...(config.plugins ?? []), federation] };
  };
}

function browserConfig(configUrl: string, mode: Mode, uniqueName: string): Configuration {
  const base = baseConfig(configUrl, mode);
  const name = mode === "production" ? "[name].[contenthash:8]" : "[name]";
  return {
    ...base,
    target: ["web", "es2022"],
    // Rspack's own workers start the federation runtime, which is the page's. These are plain files.
    module: {
      ...base.module,
      rules: [
        {
          test: /\.worker\.ts$/,
          type: "asset/resource",
          generator: { filename: `${name}.js` },
          loader: fileURLToPath(new URL("worker-loader.js", import.meta.url)),
          options: { config: { ...base, plugins: [] } },
        },
        {
          test: /[\\/]pocketbase\.es\.mjs$/,
          loader: fileURLToPath(new URL("sdk-loader.js", import.meta.url)),
        },
        ...(base.module?.rules ?? []),
      ],
    },
    output: {
      ...base.output,
      uniqueName,
      publicPath: "auto",
      filename: `${name}.js`,
      cssFilename: `${name}.css`,
      assetModuleFilename: `${name}[ext]`,
    },
    optimization: {
      splitChunks: false,
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: OLDEST_BROWSERS } }),
      ],
    },
    plugins: [...(base.plugins ?? []), federationAsModules(), compileAhead(), precompress],
  };
}

/**
 * Only React is a singleton. i18next is shared by version: a remote takes the shell's copy when that is at
 * least as new as its own and of the same major, and otherwise fetches its own. The engine is not shared:
 * a remote adds up what the engine reads, so both must be of one version.
 */
function sharedModules(
  configUrl: string,
  options: Record<"react" | "i18next", { eager?: true; import?: false }>,
) {
  const require = createRequire(configUrl);
  const versionOf = (name: string) =>
    (require(`./node_modules/${name}/package.json`) as { version: string }).version;
  const react = { singleton: true, requiredVersion: `^${versionOf("react")}`, ...options.react };
  const i18next = { version: versionOf("i18next"), requiredVersion: `^${versionOf("i18next")}` };
  return { react, "react/jsx-runtime": react, i18next: { ...i18next, ...options.i18next } };
}
