import type { ScoreChanges } from "@quiniela/domain";
import { createStore, type Store } from "@quiniela/remote-contract";
import type { Score } from "@quiniela/scoring-engine";

/** What the organiser last said of a match. A null score takes it off the air. */
export interface Call {
  readonly score: Score | null;
  readonly isFinal?: boolean;
}

export interface Unsent {
  /** By match id: what the server has yet to confirm. */
  readonly calls: Readonly<Record<string, Call>>;
  /** Why sending has stopped. */
  readonly error?: unknown;
}

export interface Scoreboard {
  readonly unsent: Store<Unsent>;
  readonly call: (matchId: string, call: Call) => void;
  readonly retry: () => void;
}

interface ScoreboardLink {
  /** Resolves once the pool shows the scores. */
  readonly save: (kind: "live" | "results", scores: ScoreChanges) => Promise<void>;
  /** False once the match has a result or is gone, which may be another admin's doing. */
  readonly isPlaying: (matchId: string) => boolean;
  readonly onFailure: () => void;
}

/** Takes taps at any speed. It has one request out at a time, and the next carries the latest of each match. */
export function createScoreboard({ save, isPlaying, onFailure }: ScoreboardLink): Scoreboard {
  const unsent = createStore<Unsent>({ calls: {} });
  const entries = () => Object.entries(unsent.get().calls);
  let isSending = false;

  async function sendBatch(): Promise<void> {
    const isFinal = entries().some(([, call]) => call.isFinal);
    const batch = entries().filter(([, call]) => Boolean(call.isFinal) === isFinal);
    const scores = batch.filter(([id]) => isPlaying(id)).map(([id, { score }]) => [id, score] as const);
    if (scores.length > 0) await save(isFinal ? "results" : "live", Object.fromEntries(scores));
    const sent = new Map(batch);
    unsent.set({ calls: Object.fromEntries(entries().filter(([id, call]) => sent.get(id) !== call)) });
  }

  async function send(calls: Unsent["calls"]): Promise<void> {
    unsent.set({ calls });
    if (isSending) return;
    isSending = true;
    try {
      while (entries().length > 0) await sendBatch();
    } catch (error) {
      unsent.set({ ...unsent.get(), error });
      onFailure();
    } finally {
      isSending = false;
    }
  }

  return {
    unsent,
    call: (matchId, call) => void send({ ...unsent.get().calls, [matchId]: { ...call } }),
    retry: () => void send(unsent.get().calls),
  };
}
