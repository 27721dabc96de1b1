import type { FinishedSeason } from "@quiniela/domain";
import { useHost, useSeason, useStore } from "@quiniela/host";
import { useSearch } from "wouter";

/** What `?season=` names: a finished season, or one that the pool does not have. With neither, the current one. */
export function useSeasonInAddress(): { readonly past?: FinishedSeason; readonly isUnknown: boolean } {
  const current = useSeason();
  const wanted = new URLSearchParams(useSearch()).get("season") || current.id;
  const past = useStore(useHost().pool.finishedSeasons).find(({ id }) => id === wanted);
  return { past, isUnknown: !past && wanted !== current.id };
}
