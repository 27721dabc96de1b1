import type { Roster, SyncReply } from "@quiniela/api";
import type { GroupChange, Jornada } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

export function setGroup(host: Host, change: GroupChange): Promise<void> {
  return write(host, "/api/quiniela/groups", { method: "PATCH", body: change });
}

/** What a finished season's tables can be chosen by. */
export async function fetchPastSeason(
  { server }: Host,
  seasonId: string,
): Promise<Pick<Roster, "members"> & { readonly jornadas: readonly Jornada[] }> {
  const [{ jornadas }, { members }] = await Promise.all([
    server.call<SyncReply>("/api/quiniela/sync", { method: "POST", body: { seasonId } }),
    server.call<Roster>("/api/quiniela/roster", { query: { season: seasonId } }),
  ]);
  return { jornadas, members };
}
