import { type Match, readTyped, type ScoreChanges, type TypedScore, typedFrom } from "@quiniela/domain";
import { type Score, sameScore } from "@quiniela/scoring-engine";

/** The boxes that this admin has typed in, by match id. Every other match shows the server's result. */
export type TypedResults = Readonly<Record<string, TypedScore>>;

export interface ReadResults {
  /** Only what was typed and differs from the stored result, so a save never undoes another admin's. */
  readonly changes: ScoreChanges;
  readonly halfFilled: readonly Match[];
}

/** Boxes that are back at the stored result count as untouched, or they would undo a result that comes later. */
export function withBoxes(typed: TypedResults, { id, result }: Match, boxes: TypedScore): TypedResults {
  const { [id]: _replaced, ...others } = typed;
  const stored = typedFrom(result);
  return boxes.teamA === stored.teamA && boxes.teamB === stored.teamB ? others : { ...others, [id]: boxes };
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
