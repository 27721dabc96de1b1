import { type PoolPlayer, playersOf } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { useDeferredValue, useMemo } from "react";
import { useHost, useStore } from "./host-context";
import { mapLoadable } from "./loadable";
import { remember } from "./remember";

const rememberedPlayers = remember(playersOf);

export function usePlayers(): Loadable<readonly PoolPlayer[]> {
  // Naming a thousand players is slow, and every remote on the page would do it in the same task.
  const members = useDeferredValue(useStore(useHost().pool.members));
  return useMemo(() => mapLoadable(members, rememberedPlayers), [members]);
}
