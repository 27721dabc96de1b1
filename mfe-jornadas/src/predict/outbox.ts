import type { Jornada, ScoreChanges } from "@quiniela/domain";
import { createStore, type Host, type Store } from "@quiniela/remote-contract";
import { failureOf, readTyped, type TypedScore } from "@quiniela/ui";
import { savePredictions } from "../commands/save-predictions";
import { createDrafts, type DraftStorage, type TypedScores } from "./drafts";

/** The pause in typing after which complete pairs are sent. */
const AUTOSAVE_MS = 900;
const RETRY_MS = 5000;

/** Failures that say nothing against the picks, which are therefore sent again. */
const PASSING = new Set(["offline", "server_fault", "disk_full", "rate_limited", "unknown_match"]);

export interface SaveState {
  readonly isSaving: boolean;
  /** Why the last save failed. */
  readonly error?: unknown;
}

/** Takes what a player types to the server. It lives outside React, so it goes on after a change of view. */
export interface Outbox {
  readonly drafts: Store<TypedScores>;
  /** By jornada id. */
  readonly states: Store<Readonly<Record<string, SaveState>>>;
  readonly type: (matchId: string, typed: TypedScore) => void;
  /** Sends every complete pair now. It never rejects: `states` tells how it went. */
  readonly flush: () => Promise<void>;
}

export function createOutbox(host: Host, storage: DraftStorage): Outbox {
  const { pool } = host;
  const drafts = createDrafts(storage, host.session.get().id);
  const states = createStore<Readonly<Record<string, SaveState>>>({});
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();

  function flushIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void flush(), delayMs);
  }

  // Saves go one after another, so that an older one can never land on top of a newer one.
  function flush(): Promise<void> {
    clearTimeout(timer);
    queue = queue.then(async () => {
      drafts.reread();
      for (const jornada of pool.jornadas.get()) if (!jornada.isClosed) await send(jornada);
    });
    return queue;
  }

  async function send(jornada: Jornada): Promise<void> {
    const typed = drafts.get();
    const changes = changesIn(jornada, typed);
    const report = (state: SaveState) => states.set({ ...states.get(), [jornada.id]: state });
    if (Object.keys(changes).length === 0) {
      if (states.get()[jornada.id]?.error) report({ isSaving: false });
      return;
    }

    report({ ...states.get()[jornada.id], isSaving: true });
    try {
      await savePredictions(host, jornada.id, changes);
      drafts.settle(Object.fromEntries(Object.entries(typed).filter(([id]) => id in changes)));
      report({ isSaving: false });
    } catch (error) {
      report({ isSaving: false, error });
      if (PASSING.has(failureOf(error).code)) flushIn(RETRY_MS * (0.5 + Math.random()));
      void pool.refresh();
    }
  }

  pool.isConnected.subscribe(() => pool.isConnected.get() && flushIn(0));
  flushIn(0);

  return {
    drafts,
    states,
    flush,
    type(matchId, typed) {
      drafts.put(matchId, typed);
      flushIn(AUTOSAVE_MS);
    },
  };
}

function changesIn({ matches }: Jornada, drafts: TypedScores): ScoreChanges {
  return Object.fromEntries(
    matches.flatMap(({ id }) => {
      const score = drafts[id] && readTyped(drafts[id]);
      return score === undefined || score === "half" ? [] : [[id, score]];
    }),
  );
}
