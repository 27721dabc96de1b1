import { foldName } from "./fold-name";

/** What a bonus question pays: `points` for each right choice, and for `count` of them at most. */
export interface Stake {
  readonly points: number;
  readonly count: number;
}

/** Choices with the same key are the same choice: case, accents and outer spaces do not matter. */
export function choiceKey(choice: string): string {
  return foldName(choice).trim();
}

/** Returns a function that says what an answer earns, given the right choices. */
export function answerScorer(
  { points, count }: Stake,
  result: readonly string[],
): (choices: readonly string[]) => number {
  const right = new Set(result.map(choiceKey));
  return (choices) => {
    const hits = new Set(choices.map(choiceKey).filter((key) => right.has(key)));
    return points * Math.min(count, hits.size);
  };
}
