import type { ResultChange } from "@quiniela/api";
import type { Match } from "@quiniela/domain";
import { sameScore } from "@quiniela/scoring-engine";

/** The results that differ between two versions of a jornada's matches. */
export function resultChanges(
  before: readonly Match[],
  after: readonly Match[],
): { id: string; change: ResultChange }[] {
  return after.flatMap(({ id, teamA, teamB, result }) => {
    const from = before.find((match) => match.id === id)?.result;
    return sameScore(from, result)
      ? []
      : [{ id, change: { teamA, teamB, from: from ?? null, to: result ?? null } }];
  });
}
