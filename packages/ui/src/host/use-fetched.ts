import type { Loadable } from "@quiniela/remote-contract";
import { useEffect, useEffectEvent, useState } from "react";
import { useHost, useStore } from "./host-context";
import { LOADING, ready } from "./loadable";

/**
 * Fetches on mount, and again whenever `version` changes or the server restarts, perhaps from a backup.
 * The last answer stays up until the next arrives.
 */
export function useFetched<T>(fetch: () => Promise<T>, version: string | number): Loadable<T> {
  const [state, setState] = useState<Loadable<T>>(LOADING);
  const [attempt, setAttempt] = useState(0);
  const fetchLatest = useEffectEvent(fetch);
  const epoch = useStore(useHost().pool.epoch);

  useEffect(() => {
    let isWanted = true;
    function retry(): void {
      setState(LOADING);
      setAttempt(attempt + 1);
    }
    fetchLatest().then(
      (value) => isWanted && setState(ready(value)),
      (error: unknown) => isWanted && setState({ status: "failed", error, retry }),
    );
    return () => {
      isWanted = false;
    };
  }, [version, epoch, attempt]);

  return state;
}
