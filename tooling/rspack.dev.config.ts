import type { Configuration } from "@rspack/core";
import { PARTS } from "./src/build/parts";
import { describeDevSite, devConfigs, emptyDevDist } from "./src/dev/dev-dist";
import { createDevPool } from "./src/dev/dev-pool";

type DevServer = Exclude<Configuration["devServer"], false | undefined>;

const SERVER = {
  host: "127.0.0.1",
  hot: false,
  static: false,
  // Compression would hold back realtime events.
  compress: false,
  devMiddleware: { index: false, stats: { all: false, errors: true, warnings: true } },
  client: { logging: "warn" },
} satisfies DevServer;

/** Serves the front end from its sources, reloading pages on each edit. A pool answers all the rest. */
export default async function config(
  { remotes, pool }: { remotes?: string; pool?: string },
  { port }: { port: number },
): Promise<Configuration[]> {
  const url = `http://${SERVER.host}:${port}`;
  const parts = PARTS.filter(({ name, destination }) =>
    remotes ? remotes.split(",").includes(name) : destination.startsWith("public"),
  );
  const devServer = { ...SERVER, ...(pool ? beforeRunningPool(pool, url) : beforeOwnPool(url)) };
  return (await devConfigs(parts)).map((item) => ({ ...item, devServer }));
}

function beforeRunningPool(pool: string, url: string): DevServer {
  return {
    proxy: [{ context: () => true, target: pool, changeOrigin: true }],
    onListening: () => console.log(`${pool} with your sources is running at ${url}`),
  };
}

function beforeOwnPool(url: string): DevServer {
  emptyDevDist();
  const pool = createDevPool();
  return {
    // The pool needs the files on disk, since it fills in the shell's page.
    devMiddleware: { ...SERVER.devMiddleware, writeToDisk: true },
    proxy: [{ context: () => true, router: () => pool.address(), changeOrigin: true }],
    onListening(server) {
      server.compiler.hooks.done.tap("site", describeDevSite);
      void pool.watch(url, () => server.sendMessage(server.webSocketServer?.clients ?? [], "static-changed"));
    },
  };
}
