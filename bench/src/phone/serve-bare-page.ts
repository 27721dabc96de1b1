import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import { baseConfig, compile, compileAhead, federationAsModules } from "@quiniela/build-config";
import type { Configuration } from "@rspack/core";
import { type Listening, listen } from "./listen";

const PAGE =
  '<!doctype html><meta charset="utf-8"><script defer src="page.js"></script><div id="root"></div>';

/** React and one trivial remote, made small in the same ways as the product, and served in brotli. */
export async function serveBarePage(): Promise<Listening> {
  const folder = await mkdtemp(join(tmpdir(), "quiniela-bare-"));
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
  await compile([
    config("page", { page: "./bare-page/page.js" }, page, folder),
    config("trivial", {}, remote, folder),
  ]);

  const files = new Map([["/", brotliCompressSync(PAGE)]]);
  for (const name of await readdir(folder)) {
    files.set(`/${name}`, brotliCompressSync(await readFile(join(folder, name))));
  }
  await rm(folder, { recursive: true });

  return listen(({ url = "" }, reply) => {
    const file = files.get(url);
    const type = url === "/" ? "text/html" : "text/javascript";
    if (file) reply.writeHead(200, { "Content-Type": type, "Content-Encoding": "br" }).end(file);
    else reply.writeHead(404).end();
  });
}

function config(
  uniqueName: string,
  entry: Record<string, string>,
  federation: ModuleFederationPlugin,
  path: string,
): Configuration {
  return {
    ...baseConfig(new URL("../../package.json", import.meta.url).href, "production"),
    target: ["web", "es2022"],
    entry,
    output: { path, uniqueName, publicPath: "/" },
    optimization: { splitChunks: false },
    plugins: [federationAsModules(), compileAhead(), federation],
  };
}
