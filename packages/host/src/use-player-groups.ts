import { groupsByPlayer, type PlayerGroups } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { useMemo } from "react";
import { useHost, useStore } from "./host-context";
import { mapLoadable } from "./loadable";

export function usePlayerGroups(): Loadable<PlayerGroups> {
  const members = useStore(useHost().pool.members);
  return useMemo(() => mapLoadable(members, groupsByPlayer), [members]);
}
