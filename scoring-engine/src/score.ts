/** Goals for the home side (`teamA`) and the away side (`teamB`). */
export interface Score {
  readonly teamA: number;
  readonly teamB: number;
}

/** A home win, a draw or an away win, as a pools coupon writes them. */
export type Outcome = "1" | "X" | "2";

/** How close a prediction came. It means the same under every ruleset. */
export type Hit = "exact" | "outcome" | "miss";

export function outcomeOf({ teamA, teamB }: Score): Outcome {
  if (teamA === teamB) return "X";
  return teamA > teamB ? "1" : "2";
}

/** The home side's lead, which is negative when it loses. */
export function marginOf({ teamA, teamB }: Score): number {
  return teamA - teamB;
}

/** How many goals a prediction is off, on both sides together. */
export function goalErrorOf(prediction: Score, result: Score): number {
  return Math.abs(prediction.teamA - result.teamA) + Math.abs(prediction.teamB - result.teamB);
}

/** Whether two scores are equal. Two missing scores are. */
export function sameScore(a: Score | null | undefined, b: Score | null | undefined): boolean {
  return a?.teamA === b?.teamA && a?.teamB === b?.teamB;
}

export function hitOf(prediction: Score, result: Score): Hit {
  if (sameScore(prediction, result)) return "exact";
  return outcomeOf(prediction) === outcomeOf(result) ? "outcome" : "miss";
}
