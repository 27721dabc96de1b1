import { createStore, type Host, type WritableStore } from "@quiniela/remote-contract";
import type { TypedResults } from "./typed-results";

const stores = new WeakMap<Host, Map<string, WritableStore<TypedResults>>>();

/**
 * A jornada's unsaved results. They are kept outside React because a live update can take away the card
 * that holds the dialog.
 */
export function typingStore(host: Host, jornadaId: string): WritableStore<TypedResults> {
  const byJornada = stores.get(host) ?? new Map<string, WritableStore<TypedResults>>();
  const store = byJornada.get(jornadaId) ?? createStore<TypedResults>({});
  stores.set(host, byJornada.set(jornadaId, store));
  return store;
}
