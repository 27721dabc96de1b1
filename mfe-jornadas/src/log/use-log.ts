import type { Loadable } from "@quiniela/remote-contract";
import { LOADING, useHost, useStore } from "@quiniela/ui";
import { useEffect, useState } from "react";
import { followLog, type Log } from "./follow-log";

export function useLog(): Loadable<Log> {
  const { server, pool } = useHost();
  const isConnected = useStore(pool.isConnected);
  const epoch = useStore(pool.epoch);
  const [log, setLog] = useState<Loadable<Log>>(LOADING);

  // It starts over on reconnecting, for entries that were missed or restored away. Until then what is shown stays up.
  useEffect(
    () =>
      followLog(server, (next) =>
        setLog((shown) =>
          !isConnected && shown.status === "ready" && next.status === "failed" ? shown : next,
        ),
      ),
    [server, isConnected, epoch],
  );
  return log;
}
