import { addressOf, type Draft } from "./draft";
import { deadlineOf, readyIn } from "./obstacles";
import { type OutboxParts, saveDrafts } from "./save-drafts";

/** The save that could leave now for one jornada or question. */
export interface NextSave {
  readonly ready: readonly Draft[];
  /** When time will first stop one of them, in milliseconds. */
  readonly deadline: number;
  readonly send: (abort: AbortController) => Promise<void>;
}

/** Only a pool with questions fetches it, which the outbox's first review sees to. */
export const loadAnswerDrafts = () => import("./answer-drafts");

export function nextSaveTo(
  address: string,
  parts: OutboxParts,
  drafts: readonly Draft[],
): NextSave | undefined {
  const { jornadas, questions, season, own, now } = parts.state;
  const jornada = jornadas.store.get().find(({ id }) => id === address);
  if (jornada) {
    const ready = readyIn(jornada, drafts, season.get(), own);
    const deadline = deadlineOf(jornada, ready, own.jokers.get()[address]);
    return { ready, deadline, send: (abort) => saveDrafts(parts, jornada, ready, abort) };
  }

  const question = questions.get().find(({ id, isClosed }) => id === address && !isClosed);
  if (!question) return undefined;
  const ready = drafts.filter(({ choice, loss }) => addressOf(choice) === address && !loss);
  const closesAt = Date.parse(question.date);
  return {
    ready,
    // A late answer is still sent, in no hurry: its refusal is what has the closing stored.
    deadline: closesAt > now() ? closesAt : Infinity,
    send: async (abort) => (await loadAnswerDrafts()).saveAnswer(parts, ready, abort),
  };
}
