import { asItStands, isLive, type Jornada } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { remember } from "./remember";
import { type ScoredSeason, useScoredSeason } from "./use-scored-season";

// A jornada that no goal touched stays the same object, and so keeps its tally.
const provisional = remember((jornada: Jornada) => (isLive(jornada) ? asItStands(jornada) : jornada));

/** The season as if its live scores were results. */
export function useLiveSeason(): Loadable<ScoredSeason> {
  return useScoredSeason(provisional);
}
