import { LOADING, ready, useFetched, useHost } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { useDeferredValue } from "react";
import { loadT } from "../scored/texts";

export type ScoredParts = typeof import("./scored-parts");

let fetched: Loadable<ScoredParts> | undefined;

/**
 * The parts of a jornada that a player who only predicts has no use for. They come together, with their texts,
 * so that a failed download is told once and not in each row.
 */
export function useScoredParts(isNeeded: boolean): Loadable<ScoredParts> {
  const { language } = useHost();
  const attempt = useFetched(async () => {
    if (!isNeeded || fetched) return;
    const [parts] = await Promise.all([
      import(/* webpackChunkName: "scored" */ "./scored-parts"),
      loadT(language.get()),
    ]);
    fetched = ready(parts);
  }, isNeeded);
  // Their arrival redraws every row, which a tap may interrupt.
  return useDeferredValue(fetched ?? (attempt.status === "failed" ? attempt : LOADING));
}
