import { type Outcome, outcomeOf, type Score, sameScore } from "./score";

/** A prediction in a season that plays 1X2. */
export interface OutcomePick {
  readonly outcome: Outcome;
}

/** What a player says of a match. A season takes only one of the two shapes. */
export type AnyPick = Score | OutcomePick;

/** Which of the two shapes. */
export type PickKind = "score" | "outcome";

export function isOutcomePick(pick: AnyPick): pick is OutcomePick {
  return "outcome" in pick;
}

/** The outcome that a pick of either shape calls. */
export function outcomeOfPick(pick: AnyPick): Outcome {
  return isOutcomePick(pick) ? pick.outcome : outcomeOf(pick);
}

/** Whether two picks say the same. Two missing picks do. */
export function samePick(a: AnyPick | null | undefined, b: AnyPick | null | undefined): boolean {
  if (!a || !b) return !a && !b;
  if (isOutcomePick(a)) return isOutcomePick(b) && a.outcome === b.outcome;
  return !isOutcomePick(b) && sameScore(a, b);
}

/** The score that stands for an outcome wherever a score is needed: 1-0, 0-0 or 0-1. */
export function standInFor(outcome: Outcome): Score {
  return { teamA: Number(outcome === "1"), teamB: Number(outcome === "2") };
}
