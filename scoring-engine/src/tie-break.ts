import type { Plugin } from "./plugin";
import type { Tally } from "./tally";

/** A plugin that separates players who are level on points. */
export interface TieBreak extends Plugin {
  /**
   * What each player of one jornada's tally earns towards it. The higher sum over the season goes first.
   * It sees one jornada at a time, so a later one cannot move a past position.
   */
  merits(tally: Tally): readonly number[];
}
