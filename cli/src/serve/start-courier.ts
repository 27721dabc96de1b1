import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { COURIER_HEADER, type Errand, type ErrandReport } from "@quiniela/api/internal";
import { deliver } from "../delivery/deliver";
import { listen } from "../http/choose-port";
import type { Settings } from "../settings";
import { fetchBounded } from "./fetch-bounded";

export interface Courier {
  /** Its path is a key that is new at each start, and that only the server is told. */
  readonly url: string;
  close(): void;
}

/**
 * Reaches other services for the server, whose own client follows any redirect and reads any reply whole, and whose
 * mailer waits for ever.
 */
export async function startCourier(settings: Settings): Promise<Courier> {
  const path = `/${randomBytes(16).toString("hex")}`;
  const server = createServer((request, response) => {
    const { url = "" } = request;
    const fail = () => response.destroy();
    if (url === path) runErrand(request, response).catch(fail);
    else if (url.startsWith(`${path}/`))
      deliver(settings, url.slice(path.length + 1), request, response).catch(fail);
    else response.writeHead(404).end();
  });
  const port = await listen(server, { host: "127.0.0.1", port: 0 });
  return { url: `http://127.0.0.1:${port}${path}`, close: () => server.close().closeAllConnections() };
}

async function runErrand(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { url, headers } = (await json(request)) as Errand;
  const fetched = await fetchBounded(url, headers);
  const [report, body]: [ErrandReport, Buffer?] =
    "failure" in fetched
      ? [fetched]
      : [{ status: fetched.status, headers: Object.fromEntries(fetched.headers) }, fetched.body];
  response.writeHead(200, { [COURIER_HEADER]: JSON.stringify(report), connection: "close" }).end(body);
}
