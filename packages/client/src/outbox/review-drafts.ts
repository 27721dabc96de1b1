import { LIMITS } from "@quiniela/domain";
import type { AnyPick } from "@quiniela/scoring-engine";
import { type Draft, isHeld, isOfJornada, type JornadaChoice, lost } from "./draft";
import { obstacleTo } from "./obstacles";
import type { OutboxParts } from "./save-drafts";

/**
 * Settles the picks and jokers that can no longer be sent. One is lost only if the server does not hold it once it has
 * stored the lock: until then a save may be waiting in its queue, or only the reply may have gone astray.
 */
export async function reviewDrafts({ call, state, drafts }: OutboxParts): Promise<void> {
  const all = () => drafts.get().filter(isOfJornada);
  const jornadaOf = ({ choice }: Draft<JornadaChoice>) =>
    state.jornadas.held().find(({ id }) => id === choice.jornadaId);
  const jokerOf = ({ choice }: Draft<JornadaChoice>) => state.own.jokers.get()[choice.jornadaId];
  const obstacleOf = (draft: Draft<JornadaChoice>) =>
    obstacleTo(draft.choice, state.season.get(), jornadaOf(draft), jokerOf(draft));
  const stuck = () => all().filter((draft) => !draft.loss && obstacleOf(draft));

  const isReopened = (draft: Draft<JornadaChoice>) =>
    draft.loss?.reason === "late" &&
    !obstacleOf(draft) &&
    (jornadaOf(draft)?.revision ?? 0) > draft.loss.revision;
  drafts.settle(all().filter(isReopened), (draft) => ({ ...draft, loss: undefined }));

  if (stuck().length === 0) return;
  await state.sync();
  for (const jornadaId of new Set(stuck().map(({ choice }) => choice.jornadaId))) {
    const judged = stuck().filter(({ choice }) => choice.jornadaId === jornadaId);
    // A sync leaves out the picks of a jornada that has every result.
    const { items } = await call<{ items: { matchId: string; score: AnyPick }[] }>(
      "/api/collections/predictions/records",
      {
        query: {
          filter: `playerId="${state.account.get().id}"&&jornadaId="${jornadaId}"`,
          perPage: LIMITS.matchesPerJornada,
        },
      },
    );
    const picks = Object.fromEntries(items.map(({ matchId, score }) => [matchId, score]));
    drafts.settle(judged, (draft) => {
      if (isHeld(draft.choice, picks, jokerOf(draft))) return undefined;
      const reason = obstacleOf(draft);
      return reason && !draft.loss ? lost(draft, reason, jornadaOf(draft)?.revision) : draft;
    });
  }
}

/** Forgets the losses that an earlier visit told, but for those that a reopening may yet undo. */
export function forgetToldLosses({ state, drafts }: OutboxParts): void {
  const unplayed = state.jornadas.held().flatMap(({ matches }) => matches.filter(({ result }) => !result));
  const isOver = ({ choice, loss }: Draft) =>
    loss?.isTold &&
    !(
      loss.reason === "late" &&
      choice.kind !== "answer" &&
      unplayed.some(({ id }) => id === choice.match?.id)
    );
  drafts.settle(drafts.get().filter(isOver), () => undefined);
}
