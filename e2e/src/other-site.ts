import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base } from "./fixtures";

/** Serves a page on an origin of its own, and resolves to its address. */
type OtherSite = (body: string, headers?: Readonly<Record<string, string>>) => Promise<string>;

export const test = base.extend<{ otherSite: OtherSite }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async otherSite({}, provide) {
    const server = createServer();
    await provide(async (body, headers) => {
      server.on("request", (_, response) => {
        response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
        response.end(
          `<!doctype html><html lang="en"><title>Club</title><main><h1>Club</h1>${body}</main></html>`,
        );
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    server.close().closeAllConnections();
  },
});
