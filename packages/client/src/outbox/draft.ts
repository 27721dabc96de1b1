import { readTyped } from "@quiniela/domain";
import type { Choice, DraftPick, Loss } from "@quiniela/remote-contract";
import type { AnyPick } from "@quiniela/scoring-engine";

/** When something was chosen. */
export interface ChoiceTime {
  /** By the server's clock, as the device reckoned it then. */
  readonly at: number;
  /** By the device's own. */
  readonly deviceAt: number;
  /** The last of the member's saves that the device knew. */
  readonly after: number;
}

export type AnswerChoice = Extract<Choice, { kind: "answer" }>;
export type JornadaChoice = Exclude<Choice, AnswerChoice>;

/** A choice that the server has not confirmed. */
export interface Draft<Kind extends Choice = Choice> {
  readonly choice: Kind;
  /** Tells it from whatever is chosen over it. */
  readonly serial: number;
  readonly time: ChoiceTime;
  /** It is a copy of a remote's own draft, and lasts only as long as that. */
  readonly isAdopted?: boolean;
  /** `revision` is its jornada's at the time, so that only a later reopening revives it. */
  readonly loss?: Omit<Loss, "choice"> & { readonly revision: number };
}

export function isOfJornada(draft: Draft): draft is Draft<JornadaChoice> {
  return draft.choice.kind !== "answer";
}

/** The id of the jornada or the question that a choice is saved to. */
export function addressOf(choice: Choice): string {
  return choice.kind === "answer" ? choice.question.id : choice.jornadaId;
}

/** The name of a choice within a save. */
export function subjectOf(choice: Choice): string {
  return choice.kind === "pick" ? choice.match.id : choice.kind;
}

export function isSameChoice(a: Choice, b: Choice): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function readPick(pick: DraftPick): AnyPick | null | "half" {
  return pick && "teamA" in pick ? readTyped(pick) : pick;
}

export function isHalf(choice: Choice): boolean {
  return choice.kind === "pick" && readPick(choice.pick) === "half";
}

/** Whether a choice is what the server holds, which is all that a lost reply would have said. */
export function isHeld(
  choice: JornadaChoice,
  picks: Readonly<Record<string, AnyPick>>,
  joker?: string | null,
): boolean {
  if (choice.kind === "joker") return choice.match?.id === (joker ?? undefined);
  const textOf = (pick: unknown) => JSON.stringify(pick ?? null, ["teamA", "teamB", "outcome"]);
  return textOf(readPick(choice.pick)) === textOf(picks[choice.match.id]);
}

export function lost(draft: Draft, reason: Loss["reason"], revision = 0): Draft {
  return { ...draft, isAdopted: false, loss: { reason, revision, isTold: false } };
}
