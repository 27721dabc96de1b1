import { createStore, type Store } from "@quiniela/remote-contract";
import type { TypedScore } from "@quiniela/ui";

/** What has been typed and not yet confirmed by the server, by match id. */
export type TypedScores = Readonly<Record<string, TypedScore>>;

export interface Drafts extends Store<TypedScores> {
  /** Reads the device again, where another tab may have typed or saved since. */
  readonly reread: () => TypedScores;
  readonly put: (matchId: string, typed: TypedScore) => void;
  /** Forgets a match's typing, unless it is no longer what was sent. */
  readonly settle: (matchId: string, sent: TypedScore | undefined) => void;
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
    reread() {
      store.set(stored());
      return store.get();
    },
    put: (matchId, typed) => write({ ...stored(), [matchId]: typed }),
    settle(matchId, sent) {
      const { [matchId]: typed, ...others } = stored();
      if (typed && (typed.teamA !== sent?.teamA || typed.teamB !== sent.teamB)) return;
      if (typed) write(others);
      else store.set(others);
    },
  };
}
