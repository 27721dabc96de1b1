import type { Stake } from "@quiniela/scoring-engine";
import type { Instant, Reopening } from "../jornadas/jornada";

/** What an admin writes of a bonus question. `count` is also how many choices a player may make. */
export interface QuestionDraft extends Stake {
  readonly text: string;
  /** With none, a choice is free text. */
  readonly options: readonly string[];
  readonly date: Instant;
}

export const QUESTION_FIELDS = [
  "text",
  "options",
  "count",
  "points",
  "date",
] as const satisfies readonly (keyof QuestionDraft)[];

export interface Question extends QuestionDraft {
  readonly id: string;
  readonly seasonId: string;
  /** The right choices. It is empty until they are known. */
  readonly result: readonly string[];
  /** When it got a result, and how many jornadas had one then. */
  readonly decided: { readonly at: Instant; readonly after: number } | null;
  /** As the server has stored it. Everyone's answers can be read from then on. */
  readonly isClosed: boolean;
  /** Only undoing the season that closed it does this. */
  readonly reopened: Reopening | null;
  /** Raised by every write. */
  readonly revision: number;
}

/** Lists of choices, by the id of their question or of their player. */
export type Answers = Readonly<Record<string, readonly string[]>>;

/** The reply of `GET /api/quiniela/questions/{id}/answers`: the caller's alone until it closes. */
export interface AnswersReply {
  readonly byPlayer: Answers;
}

/** The reply of `GET /api/quiniela/questions/missing`. */
export interface MissingAnswers {
  /** The ids of the open questions that a player has not answered, the soonest to close first. */
  readonly byPlayer: Readonly<Record<string, readonly string[]>>;
}

export function takesAnswers({ isClosed, date }: Question, now: number): boolean {
  return !isClosed && now < Date.parse(date);
}
