import type { StandingsReply } from "@quiniela/api";
import { hasResults, isLive } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import type { Host } from "@quiniela/remote-contract";
import { REMOTE_PATHS } from "@quiniela/site";
import { createContext, type ReactNode, startTransition, useContext, useEffect, useState } from "react";

type ServerTable = StandingsReply | "awaited" | undefined;

const ServerTableContext = createContext<ServerTable>(undefined);

/** The table that the server had ready when the page opened, if it was asked for and came. */
export function useServerTable(): ServerTable {
  return useContext(ServerTableContext);
}

/** Asks once for the server's table, which is one small reply where the season's sheets are many large ones. */
export function ServerTableProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const host = useHost();
  const [table, setTable] = useState<ServerTable>(() => (isQuicker(host) ? "awaited" : undefined));
  const { server, pool } = host;

  useEffect(() => {
    if (table !== "awaited") return;
    const query = { season: pool.season.get().id, live: 1 };
    void server
      .call<StandingsReply>("/api/quiniela/standings", { query })
      // The sheets are fetched next in any case, and a failure of theirs is shown.
      .catch(() => undefined)
      .then((reply) => startTransition(() => setTable(reply)));
  }, [table, server, pool]);

  return <ServerTableContext value={table}>{children}</ServerTableContext>;
}

function isQuicker({ pool, path }: Host): boolean {
  const sheets = pool.sheets.get();
  const lacksSheet = pool.jornadas
    .get()
    .some((jornada) => (hasResults(jornada) || isLive(jornada)) && sheets[jornada.id]?.status !== "ready");
  return lacksSheet && pool.isConnected.get() && path.get() === REMOTE_PATHS.standings;
}
