import type { Match } from "@quiniela/domain";
import type { AnyPick, Score } from "@quiniela/scoring-engine";

export function formatScore({ teamA, teamB }: Score): string {
  return `${teamA} – ${teamB}`;
}

/** A score in a sentence. A line may break at a dash, but not at this hyphen. */
export function formatInlineScore({ teamA, teamB }: Record<keyof Score, number | string>): string {
  return `${teamA}\u2011${teamB}`;
}

/** A prediction of either shape: `2 – 1`, or `X`. */
export function formatPick(pick: AnyPick): string {
  return "outcome" in pick ? pick.outcome : formatScore(pick);
}

/** A match's name in a sentence. */
export function formatMatch({ teamA, teamB }: Pick<Match, "teamA" | "teamB">): string {
  return `${teamA} – ${teamB}`;
}
