import type { Deletion } from "@quiniela/api";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const ROUTE = "/api/quiniela/deletions";

export async function fetchDeletions(host: Host): Promise<readonly Deletion[]> {
  const { deletions } = await host.server.call<{ deletions: Deletion[] }>(ROUTE);
  return deletions;
}

export function undoDeletion(host: Host, id: string): Promise<void> {
  return write(host, `${ROUTE}/${id}/undo`, { method: "POST" });
}
