import { type Answers, applyScoreChanges, type Picks, readTyped } from "@quiniela/domain";
import { createStore, type Loss, type Outbox, type WritableStore } from "@quiniela/remote-contract";

type Jokers = Readonly<Record<string, string>>;

/** An outbox whose server takes every finished choice at once. Offline it only keeps them. */
export function storyOutbox(
  held: {
    readonly picks: WritableStore<Picks>;
    readonly jokers: WritableStore<Jokers>;
    readonly answers: WritableStore<Answers>;
  },
  { isOffline, losses = [] }: { readonly isOffline?: boolean; readonly losses?: readonly Loss[] },
): Outbox {
  const drafts = createStore<ReturnType<Outbox["drafts"]["get"]>>({});
  const jokers = createStore<ReturnType<Outbox["jokers"]["get"]>>({});
  const answers = createStore<Answers>({});
  return {
    drafts,
    jokers,
    answers,
    states: createStore({}),
    losses: createStore(losses),
    pick(matchId, draft) {
      const pick = draft && "teamA" in draft ? readTyped(draft) : draft;
      if (isOffline || pick === "half") return drafts.set({ ...drafts.get(), [matchId]: draft });
      held.picks.set(applyScoreChanges(held.picks.get(), { [matchId]: pick }));
      drafts.set(without(drafts.get(), matchId));
    },
    setJoker(jornadaId, matchId) {
      if (isOffline) return jokers.set({ ...jokers.get(), [jornadaId]: matchId });
      const others = without(held.jokers.get(), jornadaId);
      held.jokers.set(matchId ? { ...others, [jornadaId]: matchId } : others);
    },
    answer({ id }, choices) {
      const store = isOffline ? answers : held.answers;
      store.set({ ...store.get(), [id]: choices });
    },
    flush: () => Promise.resolve(),
  };
}

function without<T>(entries: Readonly<Record<string, T>>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).filter(([id]) => id !== key));
}
