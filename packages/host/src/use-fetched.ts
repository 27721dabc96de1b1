import { createStore, type Loadable } from "@quiniela/remote-contract";
import { useContext, useEffect, useEffectEvent, useState } from "react";
import { HostContext, useStore } from "./host-context";
import { LOADING, ready } from "./loadable";

const SIGNED_OUT = createStore("");

/**
 * Fetches on mount, and again whenever `version` changes or the server restarts, perhaps from a backup.
 * The last answer stays up until the next arrives.
 */
export function useFetched<T>(fetch: () => Promise<T>, version: unknown): Loadable<T> {
  const [state, setState] = useState<Loadable<T>>(LOADING);
  const [attempt, setAttempt] = useState(0);
  const fetchLatest = useEffectEvent(fetch);
  const epoch = useStore(useContext(HostContext)?.pool.epoch ?? SIGNED_OUT);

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
