import type { PickedJornadas, PicksImport } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const ROUTE = "/api/quiniela/picks-import";

export function fetchPickedJornadas(host: Host): Promise<PickedJornadas> {
  return host.server.call(ROUTE);
}

export function importPicks(host: Host, request: PicksImport): Promise<void> {
  return write(host, ROUTE, { method: "POST", body: request });
}
