import { rspack } from "@rspack/core";
import { RspackDevServer } from "@rspack/dev-server";
import type { Part } from "../build/parts";
import { describeDevSite, devConfigs } from "./dev-dist";

interface FrontEndOptions {
  readonly parts: readonly Part[];
  readonly port: number;
  readonly poolAddress: () => Promise<string>;
  /** A pool that runs from the same sources needs the files on disk, since it fills in the shell's page. */
  readonly isOwnPool: boolean;
}

interface FrontEnd {
  readonly url: string;
  reloadPages(): void;
}

/** Serves the given parts from their sources, reloading pages on each edit. The pool answers all the rest. */
export async function startFrontEnd({
  parts,
  port,
  poolAddress,
  isOwnPool,
}: FrontEndOptions): Promise<FrontEnd> {
  const compiler = rspack((await Promise.all(parts.map(servedConfigs))).flat());
  if (isOwnPool) compiler.hooks.done.tap("site", describeDevSite);
  const server = new RspackDevServer(
    {
      host: "127.0.0.1",
      port,
      hot: false,
      static: false,
      // Compression would hold back realtime events.
      compress: false,
      devMiddleware: {
        index: false,
        writeToDisk: isOwnPool,
        stats: { all: false, errors: true, warnings: true },
      },
      client: { logging: "warn" },
      proxy: [{ context: () => true, router: poolAddress, changeOrigin: true }],
    },
    compiler,
  );
  await server.start();
  return {
    url: `http://127.0.0.1:${port}`,
    reloadPages: () => server.sendMessage(server.webSocketServer?.clients ?? [], "static-changed"),
  };
}

async function servedConfigs(part: Part) {
  const publicPath = `${part.destination.replace(/^public/, "")}/`;
  return (await devConfigs(part)).map((config) => ({
    ...config,
    output: { ...config.output, publicPath },
    infrastructureLogging: { level: "warn" as const },
    lazyCompilation: false,
  }));
}
