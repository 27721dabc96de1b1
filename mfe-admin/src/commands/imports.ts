import type { ImportMemory, ImportRequest, Layouts } from "@quiniela/importers/portable";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const ROUTE = "/api/quiniela/import";

export function fetchImportMemory(host: Host): Promise<ImportMemory> {
  return host.server.call(ROUTE);
}

export function applyImport(host: Host, request: ImportRequest): Promise<void> {
  return write(host, ROUTE, { method: "POST", body: request });
}

/** The import goes on meanwhile, and without it: a failure is only told, as `failure`. */
export function rememberLayouts(host: Host, layouts: Layouts, failure: string): void {
  host.server
    .call(`${ROUTE}/layouts`, { method: "POST", body: { layouts } })
    .catch(() => host.notify({ tone: "error", text: failure }));
}
