import { groupsByPlayer, type PlayerGroups } from "@quiniela/domain";
import type { Loadable } from "@quiniela/remote-contract";
import { useMemo } from "react";
import { useHost, useStore } from "../host/host-context";
import { mapLoadable } from "../host/loadable";

export function usePlayerGroups(): Loadable<PlayerGroups> {
  const members = useStore(useHost().pool.members);
  return useMemo(() => mapLoadable(members, groupsByPlayer), [members]);
}
