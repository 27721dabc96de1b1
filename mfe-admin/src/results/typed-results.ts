import type { Match, ScoreChanges } from "@quiniela/domain";
import { type Score, sameScore } from "@quiniela/scoring-engine";
import { readTyped, type TypedScore } from "@quiniela/ui";

/** The boxes that this admin has typed in, by match id. Every other match shows the server's result. */
export type TypedResults = Readonly<Record<string, TypedScore>>;

export interface ReadResults {
  /** Only what was typed and differs from the stored result, so a save never undoes another admin's. */
  readonly changes: ScoreChanges;
  readonly halfFilled: readonly Match[];
}

export function readResults(matches: readonly Match[], typed: TypedResults): ReadResults {
  const changes: Record<string, Score | null> = {};
  const halfFilled: Match[] = [];
  for (const match of matches) {
    const boxes = typed[match.id];
    if (!boxes) continue;
    const score = readTyped(boxes);
    if (score === "half") halfFilled.push(match);
    else if (!sameScore(score, match.result)) changes[match.id] = score;
  }
  return { changes, halfFilled };
}
