import { createStore, type Outbox, type Store } from "@quiniela/remote-contract";
import { setIfDifferent } from "../set-if-different";
import type { Draft } from "./draft";

/** The drafts as a screen wants them. */
export function showDrafts(
  stored: Store<readonly Draft[]>,
): Pick<Outbox, "drafts" | "jokers" | "answers" | "losses"> {
  function derive<T>(from: (drafts: readonly Draft[]) => T): Store<T> {
    const store = createStore(from(stored.get()));
    stored.subscribe(() => setIfDifferent(store, from(stored.get())));
    return store;
  }

  return {
    drafts: derive((drafts) =>
      Object.fromEntries(
        drafts.flatMap(({ choice, loss }) =>
          choice.kind === "pick" && !loss ? [[choice.match.id, choice.pick]] : [],
        ),
      ),
    ),
    jokers: derive((drafts) =>
      Object.fromEntries(
        drafts.flatMap(({ choice, loss }) =>
          choice.kind === "joker" && !loss ? [[choice.jornadaId, choice.match?.id ?? null]] : [],
        ),
      ),
    ),
    answers: derive((drafts) =>
      Object.fromEntries(
        drafts.flatMap(({ choice, loss }) =>
          choice.kind === "answer" && !loss ? [[choice.question.id, choice.choices]] : [],
        ),
      ),
    ),
    losses: derive((drafts) =>
      drafts.flatMap(({ choice, loss }) =>
        loss ? { choice, reason: loss.reason, isTold: loss.isTold } : [],
      ),
    ),
  };
}
