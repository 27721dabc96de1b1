import type { Match } from "@quiniela/domain";
import { createStore, type Store } from "@quiniela/remote-contract";
import type { Call } from "./call";

/** A call that the server has not confirmed. */
export interface Tap {
  readonly jornadaId: string;
  readonly match: Pick<Match, "id" | "teamA" | "teamB">;
  readonly call: Call;
  /** The states that it may replace: the one that the organiser saw, and those that this device has sent since. */
  readonly over: readonly string[];
}

export interface StoredTaps extends Store<readonly Tap[]> {
  readonly update: (change: (taps: readonly Tap[]) => readonly Tap[]) => void;
}

/** The device's storage is the one true copy: tabs share it, a reload keeps it, and signing out empties it. */
export function createStoredTaps(
  storage: Pick<Storage, "getItem" | "setItem" | "removeItem">,
  keyOf: () => string,
): StoredTaps {
  function read(): readonly Tap[] {
    try {
      return JSON.parse(storage.getItem(keyOf()) ?? "[]") as Tap[];
    } catch {
      return [];
    }
  }

  const { get, subscribe, set } = createStore(read());
  return {
    get,
    subscribe,
    update(change) {
      const taps = change(read());
      if (taps.length > 0) storage.setItem(keyOf(), JSON.stringify(taps));
      else storage.removeItem(keyOf());
      set(taps);
    },
  };
}
