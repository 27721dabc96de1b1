import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** A stand-in for openfootball's repositories, which has no file until it is given one. */
export interface Openfootball {
  /** For `QUINIELA_OPENFOOTBALL_URL`. */
  readonly url: string;
  /** By `repository/branch/file`: its text, or what answers in its place. */
  readonly files: Record<string, string | ((response: ServerResponse) => void)>;
  /** The path of each request so far, in the same form. */
  readonly asked: string[];
  stop(): Promise<void>;
}

const ROOT = "/openfootball";

export async function startOpenfootball(): Promise<Openfootball> {
  const files: Openfootball["files"] = {};
  const asked: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    const path = url.startsWith(`${ROOT}/`) ? url.slice(ROOT.length + 1) : url;
    const file = files[path];
    asked.push(path);
    if (typeof file === "function") file(response);
    else response.writeHead(file === undefined ? 404 : 200).end(file ?? "404: Not Found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${ROOT}`,
    files,
    asked,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
