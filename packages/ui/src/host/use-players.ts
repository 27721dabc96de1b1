import { type PoolPlayer, playersOf } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { useMemo } from "react";
import { useHost, useStore } from "./host-context";
import { mapLoadable } from "./loadable";
import { remember } from "./remember";

const rememberedPlayers = remember(playersOf);

export function usePlayers(): Loadable<readonly PoolPlayer[]> {
  const members = useStore(useHost().pool.members);
  return useMemo(() => mapLoadable(members, rememberedPlayers), [members]);
}
