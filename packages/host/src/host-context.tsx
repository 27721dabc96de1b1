import type { Host, PlacedSlot, Store } from "@quiniela/remote-contract";
import { createContext, type ReactNode, useContext, useSyncExternalStore } from "react";

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("There is no HostContext above this component.");
  return host;
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** Places a slot that another remote fills. */
export function Slot(props: PlacedSlot): ReactNode {
  const HostSlot = useHost().Slot as (props: PlacedSlot) => ReactNode;
  return <HostSlot {...props} />;
}
