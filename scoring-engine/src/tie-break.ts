import { ask, type Plugin } from "./plugin";
import type { Tally } from "./totals";

/** A plugin that separates players who are level on points. */
export interface TieBreak extends Plugin {
  /** Says that it separates nobody in a season of 1X2, whose rules page then leaves it out. */
  readonly needsScores?: boolean;
  /**
   * What each player of one jornada's tally earns towards it. The higher sum over the season goes first.
   * It sees one jornada at a time, so a later one cannot move a past position.
   */
  merits(tally: Tally): readonly number[];
}

/** A tally of nobody only holds a jornada's place, so the tie-break is not asked about it. */
export function meritsOf(tieBreak: TieBreak, tally: Tally): readonly number[] {
  if (tally.length === 0) return [];
  return ask(tieBreak, () => {
    const merits = tieBreak.merits(tally);
    if (!areMerits(merits, tally)) throw new RangeError("merits returned no whole number for some player");
    return merits;
  });
}

/** Fractions would add up differently in another order, and so split players in one table and not in the next. */
export function areMerits(value: unknown, tally: Tally): value is readonly number[] {
  return Array.isArray(value) && value.length === tally.length && value.every(Number.isSafeInteger);
}
