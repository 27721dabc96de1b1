import type { Roster } from "@quiniela/api";
import type { Member } from "@quiniela/domain";
import { createStore, type Loadable, type Pool, type Server } from "@quiniela/remote-contract";
import { createJournal } from "./journal";

interface RosterKey {
  readonly season: string;
  readonly version: string;
  /** A restore brings an old version back, though events have changed what is held since. */
  readonly epoch: string;
}

export interface LiveMembers {
  readonly store: Pool["members"];
  readonly adjustments: Pool["adjustments"];
  /** Says which roster is current. It is fetched if anything has ever subscribed. */
  readonly expect: (roster: RosterKey) => void;
  readonly put: (member: Member) => void;
  readonly remove: (id: string) => void;
}

/** A season's members. Someone who only comes to predict never downloads them. */
export function createLiveMembers(call: Server["call"]): LiveMembers {
  const store = createStore<Loadable<readonly Member[]>>({ status: "loading" });
  const adjustments = createStore<Roster["adjustments"]>([]);
  const journal = createJournal();
  let isWanted = false;
  let expected: RosterKey | undefined;
  let requested: RosterKey | undefined;

  async function load(): Promise<void> {
    const key = expected;
    if (!isWanted || !key || JSON.stringify(key) === JSON.stringify(requested)) return;
    requested = key;
    if (store.get().status === "failed") store.set({ status: "loading" });
    try {
      await journal.fetch(
        () => call<Roster>("/api/quiniela/roster", { query: { season: key.season, version: key.version } }),
        (roster) => {
          if (requested !== key) return;
          adjustments.set(roster.adjustments);
          store.set({ status: "ready", value: roster.members });
        },
      );
    } catch (error) {
      if (requested !== key) return;
      requested = undefined;
      store.set({ status: "failed", error, retry: () => void load() });
    }
  }

  function replace(id: string, replacement: readonly Member[]): void {
    journal.apply(() => {
      const members = store.get();
      if (members.status !== "ready") return;
      store.set({
        status: "ready",
        value: [...members.value.filter((member) => member.id !== id), ...replacement],
      });
    });
  }

  return {
    store: {
      get: store.get,
      subscribe(onChange) {
        isWanted = true;
        void load();
        return store.subscribe(onChange);
      },
    },
    adjustments,
    expect(roster) {
      expected = roster;
      void load();
    },
    put: (member) => replace(member.id, [member]),
    remove: (id) => replace(id, []),
  };
}
