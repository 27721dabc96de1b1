import type { SaveOrder } from "@quiniela/api";
import type { AnswersReply } from "@quiniela/domain";
import { CallError } from "../call-error";
import { type AnswerChoice, type Draft, isOfJornada, lost } from "./draft";
import { type OutboxParts, timingOf } from "./save-drafts";

const isAnswer = (draft: Draft): draft is Draft<AnswerChoice> => !isOfJornada(draft);
const routeOf = ({ question }: AnswerChoice) => `/api/quiniela/questions/${question.id}`;

/** Saves a question's one draft. Like a save of picks, it is safe to repeat and to overtake. */
export async function saveAnswer(
  parts: OutboxParts,
  sent: readonly Draft[],
  abort: AbortController,
): Promise<void> {
  const { save, state, drafts } = parts;
  for (const draft of sent.filter(isAnswer)) {
    const { choice } = draft;
    const body = { choices: choice.choices, timing: timingOf(parts, sent) };
    const { choices, overruled, savedAt } = await save<SaveOrder & Pick<AnswerChoice, "choices">>(
      `${routeOf(choice)}/answer`,
      { method: "PATCH", body, abort, keepalive: true },
    );
    state.confirmSave({ scores: {}, answers: { [choice.question.id]: choices }, savedAt });
    const isLost = overruled.length > 0 && !isHeld(choice, choices);
    drafts.settle([draft], () => (isLost ? lost(draft, "overruled") : undefined));
  }
}

/** Settles the answers that can no longer be sent. As with picks, a loss is the server's word. */
export async function reviewAnswers(parts: OutboxParts): Promise<void> {
  const { state, drafts } = parts;

  function obstacleTo({ question: { id }, choices }: AnswerChoice): "late" | "gone" | undefined {
    const question = state.questions.get().find((other) => other.id === id);
    if (!question) return "gone";
    if (question.isClosed) return "late";
    const { count, options } = question;
    const isOffered = options.length === 0 || choices.every((choice) => options.includes(choice));
    return isOffered && choices.length <= count ? undefined : "gone";
  }

  const stuck = () =>
    drafts
      .get()
      .filter(isAnswer)
      .filter(({ choice, loss }) => !loss && obstacleTo(choice));
  if (stuck().length === 0) return;
  await state.sync();
  for (const draft of stuck()) {
    const reason = obstacleTo(draft.choice);
    const held = await heldAnswer(parts, draft.choice);
    if (reason) drafts.settle([draft], () => (isHeld(draft.choice, held) ? undefined : lost(draft, reason)));
  }
}

/** A sync would not have it if its season has finished. */
async function heldAnswer({ call, state }: OutboxParts, choice: AnswerChoice): Promise<readonly string[]> {
  try {
    const { byPlayer } = await call<AnswersReply>(`${routeOf(choice)}/answers`);
    return byPlayer[state.account.get().id] ?? [];
  } catch (error) {
    if (error instanceof CallError && error.code === "not_found") return [];
    throw error;
  }
}

function isHeld({ choices }: AnswerChoice, held: readonly string[]): boolean {
  return choices.length === held.length && choices.every((choice) => held.includes(choice));
}
