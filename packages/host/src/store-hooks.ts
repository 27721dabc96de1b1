import type { Account, Jornada, Season } from "@quiniela/domain";
import { useHost, useStore } from "./host-context";

// The first screen needs these, and a module is fetched whole, so what reads or scores picks is kept elsewhere.

export function useSession(): Account {
  return useStore(useHost().session);
}

export function useSeason(): Season {
  return useStore(useHost().pool.season);
}

export function useJornadas(): readonly Jornada[] {
  return useStore(useHost().pool.jornadas);
}
