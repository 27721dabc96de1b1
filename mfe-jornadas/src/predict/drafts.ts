import { createStore, type Store } from "@quiniela/remote-contract";
import type { TypedScore } from "@quiniela/ui";

/** What has been typed and not yet confirmed by the server, by match id. */
export type TypedScores = Readonly<Record<string, TypedScore>>;

export interface Drafts extends Store<TypedScores> {
  /** Reads the device again, where another tab may have typed or saved since. */
  readonly reread: () => void;
  readonly put: (matchId: string, typed: TypedScore) => void;
  /** Forgets the typing that was sent, but not what has been typed over it since. */
  readonly settle: (sent: TypedScores) => void;
}

export type DraftStorage = Pick<Storage, "getItem" | "setItem">;

/** A member's unsaved typing. The device's storage is its one true copy, so it survives a reload. */
export function createDrafts(storage: DraftStorage, memberId: string): Drafts {
  const key = `quiniela.drafts.${memberId}`;
  const stored = () => JSON.parse(storage.getItem(key) ?? "{}") as TypedScores;
  const store = createStore(stored());

  function write(drafts: TypedScores): void {
    storage.setItem(key, JSON.stringify(drafts));
    store.set(drafts);
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    reread: () => store.set(stored()),
    put: (matchId, typed) => write({ ...stored(), [matchId]: typed }),
    settle(sent) {
      const held = Object.entries(stored());
      const unsent = held.filter(
        ([id, { teamA, teamB }]) => teamA !== sent[id]?.teamA || teamB !== sent[id].teamB,
      );
      // Signing out empties the storage, and a reply that comes after must not write to it again.
      if (unsent.length < held.length) write(Object.fromEntries(unsent));
      else store.set(Object.fromEntries(unsent));
    },
  };
}
