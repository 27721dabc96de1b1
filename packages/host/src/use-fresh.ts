import type { Loadable } from "@quiniela/remote-contract";
import { useEffect, useEffectEvent, useState } from "react";
import { keepAsking } from "./keep-asking";
import { mapLoadable, ready } from "./loadable";
import { useFetched } from "./use-fetched";

/**
 * `useFetched`, for what can change with no event to move `version`: it also keeps asking, quietly. If that fails, the
 * last answer stays up. `amend` shows what a write has replied, and drops any answer that was asked for before it.
 */
export function useFresh<T>(
  fetch: () => Promise<T>,
  version: unknown,
  intervalMs = 20_000,
): readonly [fetched: Loadable<T>, amend: (change: (last: T) => T) => void] {
  const fetched = useFetched(fetch, version);
  const [basis, setBasis] = useState(fetched);
  const [shown, setShown] = useState(fetched);
  if (basis !== fetched) {
    setBasis(fetched);
    setShown(fetched);
  }
  const fetchLatest = useEffectEvent(fetch);

  useEffect(() => {
    if (shown.status === "loading") return undefined;
    return keepAsking(
      () => fetchLatest(),
      (value) => {
        const isSame = shown.status === "ready" && JSON.stringify(shown.value) === JSON.stringify(value);
        if (!isSame) setShown((last) => (last === shown ? ready(value) : last));
      },
      intervalMs,
    );
  }, [shown, intervalMs]);

  return [shown, (change) => setShown((last) => mapLoadable(last, change))];
}
