/** What one player earned. */
export interface Totals {
  readonly score: number;
  readonly exactMatches: number;
  /** Right outcomes that were not exact. */
  readonly outcomeMatches: number;
}

export interface JornadaTotals extends Totals {
  /**
   * Goals off, over every match. No pick counts one more than the match's worst, so it never pays to skip.
   * It is 0 in 1X2.
   */
  readonly goalError: number;
}

/** One jornada's totals, in the order of the players that it was made for. */
export type Tally = readonly JornadaTotals[];

/** The most that anyone scored in a jornada. */
export function topScore(tally: Tally): number {
  return tally.reduce((most, { score }) => Math.max(most, score), 0);
}
