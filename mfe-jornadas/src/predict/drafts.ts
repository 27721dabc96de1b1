import { createStore, type Store } from "@quiniela/remote-contract";
import type { TypedScore } from "@quiniela/ui";

/** What has been typed and not yet confirmed by the server, by match id. */
export type TypedScores = Readonly<Record<string, TypedScore>>;

export interface Drafts extends Store<TypedScores> {
  readonly put: (matchId: string, typed: TypedScore) => void;
  readonly drop: (matchId: string) => void;
}

export type DraftStorage = Pick<Storage, "getItem" | "setItem">;

/** A member's unsaved typing, kept on the device so that it survives a reload. */
export function createDrafts(storage: DraftStorage, memberId: string): Drafts {
  const key = `quiniela.drafts.${memberId}`;
  const stored = () => JSON.parse(storage.getItem(key) ?? "{}") as TypedScores;
  const store = createStore(stored());

  function change(edit: (drafts: TypedScores) => TypedScores): void {
    store.set(edit(store.get()));
    // Editing the stored copy, not overwriting it, keeps what another tab has typed.
    storage.setItem(key, JSON.stringify(edit(stored())));
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    put: (matchId, typed) => change((drafts) => ({ ...drafts, [matchId]: typed })),
    drop: (matchId) => change(({ [matchId]: _dropped, ...rest }) => rest),
  };
}
