import { useSyncExternalStore } from "react";

const WIDE = "(min-width: 60rem)";

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** Whether `Columns` sit side by side, for a part that a phone should neither draw nor fetch. */
export function useIsWide(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(WIDE).matches);
}
