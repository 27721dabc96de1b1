import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { baseConfig, type Mode, precompress } from "@quiniela/build-config";
import { type Compiler, type Configuration, rspack } from "@rspack/core";

const GZIP_BUDGET = 25_000;

const PREACT = {
  react$: "preact/compat",
  "react/jsx-runtime$": "preact/compat/jsx-runtime",
  "react-dom/client$": "preact/compat/client",
  "react-dom/server$": "preact-render-to-string",
};

/** `widget.js` for browsers and `embed.cjs` for the command: each one file, with Preact in React's place. */
export function widgetConfigs(configUrl: string, mode: Mode): Configuration[] {
  const base = baseConfig(configUrl, mode);
  // The shared packages do not depend on Preact, so they find it here.
  const modules = ["node_modules", fileURLToPath(new URL("node_modules", configUrl))];
  const shared: Configuration = {
    ...base,
    devtool: false,
    output: { ...base.output, clean: false },
    resolve: { ...base.resolve, alias: PREACT, modules },
  };
  return [
    {
      ...shared,
      name: "widget",
      target: ["web", "es2022"],
      entry: { widget: "./src/widget/widget.ts" },
      plugins: [
        ...(base.plugins ?? []),
        inlineCss("widget.js", "widget.css"),
        precompress,
        mode === "production" && checkSize,
      ],
    },
    {
      ...shared,
      name: "embed",
      target: "es2022",
      entry: {
        embed: { import: "./src/widget/embed.tsx", library: { type: "commonjs2", export: "default" } },
      },
      output: { ...shared.output, chunkFormat: "commonjs", filename: "embed.cjs" },
      plugins: [...(base.plugins ?? []), inlineCss("embed.cjs", "embed.css")],
    },
  ];
}

/** Moves an entry's finished style sheet into its script, as the value of `BUNDLED_CSS`. */
function inlineCss(scriptFile: string, cssFile: string): (compiler: Compiler) => void {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap("inlineCss", (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE;
      compilation.hooks.processAssets.tap({ name: "inlineCss", stage }, (assets) => {
        const [script, css] = [scriptFile, cssFile].map((file) => String(assets[file]?.source()));
        const inlined = script?.replaceAll("BUNDLED_CSS", () => JSON.stringify(css)) ?? "";
        compilation.updateAsset(scriptFile, new rspack.sources.RawSource(inlined));
        compilation.deleteAsset(cssFile);
      });
    });
}

function checkSize(compiler: Compiler): void {
  compiler.hooks.emit.tap("checkSize", (compilation) => {
    const size = compilation
      .getAssets()
      .filter(({ name }) => !/\.(br|gz|txt)$/.test(name))
      .reduce((sum, { source }) => sum + gzipSync(source.buffer()).length, 0);
    const report = `The widget is ${(size / 1000).toFixed(1)} kB in gzip, of ${GZIP_BUDGET / 1000} allowed.`;
    if (size < GZIP_BUDGET) console.log(report);
    else compilation.errors.push(new Error(report));
  });
}
