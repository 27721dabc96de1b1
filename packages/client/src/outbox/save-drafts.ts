import type { SaveOrder, SaveTiming } from "@quiniela/api";
import type { Jornada, Picks } from "@quiniela/domain";
import type { ReplicaState } from "../replica/replica-state";
import type { Call } from "../send";
import { type Draft, isHeld, type JornadaChoice, lost, readPick, subjectOf } from "./draft";
import type { StoredDrafts } from "./stored-drafts";

/** What the parts of the outbox work with. */
export interface OutboxParts {
  readonly call: Call;
  /** Unlike `call`, it does not wait for a busy server, since only the outbox knows the deadline. */
  readonly save: Call;
  readonly state: ReplicaState;
  readonly drafts: StoredDrafts;
}

interface SaveReply extends SaveOrder {
  readonly scores: Picks;
  readonly joker?: string | null;
}

/** One save. The server orders its choices against any others, so it is safe to repeat and to overtake. */
export async function saveDrafts(
  parts: OutboxParts,
  jornada: Jornada,
  sent: readonly Draft<JornadaChoice>[],
  abort: AbortController,
): Promise<void> {
  const { save, state, drafts } = parts;
  const picks = sent.flatMap(({ choice }) => (choice.kind === "pick" ? choice : []));
  const joker = sent.find(({ choice }) => choice.kind === "joker")?.choice;
  const body = {
    scores: Object.fromEntries(picks.map(({ match, pick }) => [match.id, readPick(pick)])),
    ...(joker && { joker: joker.match?.id ?? null }),
    seenTurned: picks.flatMap(({ match }) => (match.isTurned ? match.id : [])),
    timing: timingOf(parts, sent),
  };
  const path = `/api/quiniela/jornadas/${jornada.id}/predictions`;
  // With `keepalive` it goes on after the tab has closed.
  const reply = await save<SaveReply>(path, { method: "PATCH", body, abort, keepalive: true });

  state.confirmSave({
    jornadaId: jornada.id,
    scores: Object.fromEntries(picks.map(({ match }) => [match.id, reply.scores[match.id] ?? null])),
    joker: reply.joker,
    savedAt: reply.savedAt,
  });
  drafts.settle(sent, (draft) => {
    const { choice } = draft;
    const isLost = reply.overruled.includes(subjectOf(choice)) && !isHeld(choice, reply.scores, reply.joker);
    return isLost ? lost(draft, "overruled") : undefined;
  });
}

/**
 * If the device's clock has been changed, the reckonings of then and now differ and either may be the true one.
 * The earlier is sent, since a choice that gives way is told of and one that overwrites is not.
 */
export function timingOf({ state, drafts }: OutboxParts, sent: readonly Draft[]): SaveTiming {
  const now = state.now();
  const choices = sent.map(({ choice, time: { at, deviceAt, after } }) => [
    subjectOf(choice),
    { at: Math.max(0, Math.min(at, now - (Date.now() - deviceAt))), after },
  ]);
  return { ...drafts.nextSave(), sentAt: now, choices: Object.fromEntries(choices) as SaveTiming["choices"] };
}
