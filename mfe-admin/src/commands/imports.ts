import type { ImportMemory, ImportRequest } from "@quiniela/importers/portable";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const ROUTE = "/api/quiniela/import";

export function fetchImportMemory(host: Host): Promise<ImportMemory> {
  return host.server.call(ROUTE);
}

export function applyImport(host: Host, request: ImportRequest): Promise<void> {
  return write(host, ROUTE, { method: "POST", body: request });
}
