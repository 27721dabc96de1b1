import type { MatchPicks } from "../match-picks";
import type { Score } from "../score";
import type { Scorer } from "../scorer";
import { type Standing, sumTallies } from "../standings";
import { addMatch, copyTally, type Player } from "../tally";
import { meritsOf } from "../tie-break";
import type { Tally } from "../totals";

/** The part of a season that is taken as given. */
export interface Settled {
  readonly scorer: Scorer;
  readonly players: readonly Player[];
  /** Of every jornada that has a result, apart from those in question. */
  readonly tallies: readonly Tally[];
}

/** A copy of a jornada's tally, with one more result in it. */
export function supposeResult(
  scorer: Scorer,
  type: string,
  tally: Tally,
  picks: MatchPicks,
  result: Score,
): Tally {
  const supposed = copyTally(tally);
  addMatch(scorer, type, supposed, picks, result);
  return supposed;
}

/** Each player's standing before the `pending` jornadas in question. */
export function settledStandings({ scorer, players, tallies }: Settled, pending: number): Standing[] {
  // An adjustment waits for its number of tallies, so those in question hold their places.
  return sumTallies(scorer, players, [...tallies, ...Array.from({ length: pending }, () => [])]);
}

/** The standings with one more jornada in them, still in the players' order. */
export function supposeTally(
  { tieBreaks }: Scorer,
  standings: readonly Standing[],
  tally: Tally,
): Standing[] {
  const earned = tieBreaks.map((tieBreak) => meritsOf(tieBreak, tally));
  return standings.map(({ score, merits }, player) => ({
    score: score + (tally[player]?.score ?? 0),
    merits: earned.map((merit, index) => (merits[index] ?? 0) + (merit[player] ?? 0)),
  }));
}
