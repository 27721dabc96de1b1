import type { Loadable } from "@quiniela/remote-contract";
import { LOADING, ready } from "@quiniela/ui";
import { useEffect, useEffectEvent, useState } from "react";

/** Fetches on mount, and again whenever `version` changes. The last answer stays up until the next arrives. */
export function useFetched<T>(fetch: () => Promise<T>, version: string | number): Loadable<T> {
  const [state, setState] = useState<Loadable<T>>(LOADING);
  const [attempt, setAttempt] = useState(0);
  const fetchLatest = useEffectEvent(fetch);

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
  }, [version, attempt]);

  return state;
}
