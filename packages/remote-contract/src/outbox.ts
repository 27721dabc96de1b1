import type { Answers, Match, Question, TypedScore } from "@quiniela/domain";
import type { OutcomePick } from "@quiniela/scoring-engine";
import type { Store } from "./store";

/** What is in a match's two boxes, or the outcome chosen. Null removes the pick, as two empty boxes do. */
export type DraftPick = TypedScore | OutcomePick | null;

/** Enough of a match to name it once it has left the pool. */
export type NamedMatch = Pick<Match, "id" | "teamA" | "teamB" | "isTurned">;

/** One thing that a player has chosen. A later release may add other kinds. */
export type Choice =
  | {
      readonly kind: "pick";
      readonly jornadaId: string;
      readonly match: NamedMatch;
      readonly pick: DraftPick;
    }
  | { readonly kind: "joker"; readonly jornadaId: string; readonly match: NamedMatch | null }
  | {
      readonly kind: "answer";
      readonly question: Pick<Question, "id" | "text">;
      readonly choices: readonly string[];
    };

/** A choice that the server is known not to hold. */
export interface Loss {
  readonly choice: Choice;
  /**
   * - `late`: its match locked, or its question closed, first. It is sent after all if that match is reopened.
   * - `overruled`: a later choice on another device stands.
   * - `gone`: the season no longer has that match, question or option, or that way of playing.
   */
  readonly reason: "late" | "overruled" | "gone";
  /** Whether the shell has shown it to the player. */
  readonly isTold: boolean;
}

export interface SaveState {
  readonly isSaving: boolean;
  /** Why the last save failed. */
  readonly error?: unknown;
}

/** Takes what the member chooses to the server, from any page, and keeps it on the device until then. */
export interface Outbox {
  /** By match id: what is chosen over `pool.ownPicks`, and is neither confirmed nor lost. */
  readonly drafts: Store<Readonly<Record<string, DraftPick>>>;
  /** By jornada id: the same over `pool.jokers`. Null takes the joker off. */
  readonly jokers: Store<Readonly<Record<string, string | null>>>;
  /** By question id: the same over `pool.answers`. */
  readonly answers: Store<Answers>;
  /** By the id of a jornada or a question. */
  readonly states: Store<Readonly<Record<string, SaveState>>>;
  /** The shell tells each once. A `late` one stays here at least until its match has a result. */
  readonly losses: Store<readonly Loss[]>;
  /** It leaves within a second. A pair with one box empty is only kept. */
  readonly pick: (matchId: string, pick: DraftPick) => void;
  /** It waits on the device until its match has a pick. */
  readonly setJoker: (jornadaId: string, matchId: string | null) => void;
  /** It leaves within a second. No choices remove the answer. */
  readonly answer: (question: Pick<Question, "id" | "text">, choices: readonly string[]) => void;
  /** Sends all that it can now, and waits for the replies. It never rejects: `states` tells how it went. */
  readonly flush: () => Promise<void>;
}
