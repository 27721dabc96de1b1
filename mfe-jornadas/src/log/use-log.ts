import { LOADING, useHost, useStore } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { useEffect, useState } from "react";
import { followLog, type Log } from "./follow-log";

export function useLog(): Loadable<Log> {
  const { server, pool } = useHost();
  const epoch = useStore(pool.epoch);
  const [log, setLog] = useState<Loadable<Log>>(LOADING);

  // It starts over after a restart, which may have restored entries away.
  useEffect(() => followLog(server, setLog), [server, epoch]);
  return log;
}
