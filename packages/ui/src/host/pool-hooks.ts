import {
  type Account,
  type Jornada,
  type Plugins,
  type PoolPlayer,
  playersOf,
  type Season,
} from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { createScorer, type Ruleset, type Scorer, type Sheet } from "@quiniela/scoring-engine";
import { useEffect, useMemo } from "react";
import { useHost, useStore } from "./host-context";
import { allLoaded, LOADING, mapLoadable } from "./loadable";
import { remember } from "./remember";

const scorerOf = remember((ruleset: Ruleset, { rules, tieBreaks }: Plugins) =>
  createScorer(ruleset, rules, tieBreaks),
);
const rememberedPlayers = remember(playersOf);

export function useSession(): Account {
  return useStore(useHost().session);
}

export function useSeason(): Season {
  return useStore(useHost().pool.season);
}

export function useJornadas(): readonly Jornada[] {
  return useStore(useHost().pool.jornadas);
}

/** The season's ruleset, ready to score. If a rule is missing it throws, for a `ScoringBoundary` to show. */
export function useScorer(): Scorer {
  return scorerOf(useSeason().ruleset, useStore(useHost().pool.plugins));
}

export function usePlayers(): Loadable<readonly PoolPlayer[]> {
  const members = useStore(useHost().pool.members);
  return useMemo(() => mapLoadable(members, rememberedPlayers), [members]);
}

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
