import type { Jornada } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import type { Sheet } from "@quiniela/scoring-engine";
import { useEffect, useMemo } from "react";
import { useHost, useStore } from "./host-context";
import { allLoaded, LOADING } from "./loadable";

/**
 * The sheets of jornadas with a locked match, in the order given. A match that has only just locked stays hidden
 * in its sheet until the next one arrives.
 */
export function useSheets(jornadas: readonly Jornada[]): Loadable<readonly Sheet[]> {
  const { pool } = useHost();
  const sheets = useStore(pool.sheets);
  const key = jornadas.map(({ id }) => id).join();
  const ids = useMemo(() => key.split(",").filter(Boolean), [key]);
  useEffect(() => pool.requestSheets(ids), [pool, ids]);
  return useMemo(() => allLoaded(ids.map((id) => sheets[id] ?? LOADING)), [ids, sheets]);
}
