import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".html": "text/html",
};

export interface StaticHost {
  readonly url: string;
  stop(): void;
}

/** The plainest static host, on an origin of its own: files from a folder, under a sub-path, readable by any site. */
export async function startStaticHost(folder: string, subPath = "/some/where"): Promise<StaticHost> {
  const server = createServer((request, response) => {
    const file = new URL(request.url ?? "", "http://host").pathname.replace(subPath, "");
    response.setHeader("Access-Control-Allow-Origin", "*");
    readFile(join(folder, file)).then(
      (body) =>
        response
          .writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" })
          .end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    stop: () => server.close().closeAllConnections(),
  };
}
