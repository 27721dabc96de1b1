import type { Score } from "@quiniela/scoring-engine";

/** What is in a match's two boxes. */
export interface TypedScore {
  readonly teamA: string;
  readonly teamB: string;
}

export function typedFrom(score: Score | undefined): TypedScore {
  return { teamA: String(score?.teamA ?? ""), teamB: String(score?.teamB ?? "") };
}

/** The score that was typed; null when both boxes are empty, which removes it; `half` when only one is. */
export function readTyped({ teamA, teamB }: TypedScore): Score | null | "half" {
  if (teamA === "" && teamB === "") return null;
  if (teamA === "" || teamB === "") return "half";
  return { teamA: Number(teamA), teamB: Number(teamB) };
}
