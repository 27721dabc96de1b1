import type { Scorer } from "../scorer";
import { addTally, type Entry, sumTallies } from "../standings";
import type { Player } from "../tally";
import type { Tally } from "../totals";
import { type AnyRow, type Grouping, groupedTable } from "./grouped-table";

/** The first jornadas of a season, already added up. It is plain data, and survives being kept as JSON. */
export interface Subtotal {
  /** In the order that they were given in, so further tallies can be made for these. */
  readonly players: readonly Entry[];
  readonly tallies: number;
}

export function subtotalOf(scorer: Scorer, players: readonly Player[], tallies: readonly Tally[]): Subtotal {
  return { players: sumTallies(scorer, players, tallies), tallies: tallies.length };
}

/** The table that `rankPlayers` gives for a subtotal's tallies followed by some more, or a `grouping` of it. */
export function rankFrom(
  scorer: Scorer,
  subtotal: Subtotal,
  more: readonly Tally[],
  grouping: Grouping = {},
): AnyRow[] {
  const entries = subtotal.players.map(copyEntry);
  more.forEach((tally, index) => addTally(scorer, entries, tally, subtotal.tallies + index + 1));
  return groupedTable(entries, grouping);
}

/** It names the fields for the reason that `copyTally` does. */
function copyEntry({
  id,
  name,
  adjustments,
  order,
  merits,
  score,
  exactMatches,
  outcomeMatches,
}: Entry): Entry {
  return { id, name, adjustments, order, merits: merits.slice(), score, exactMatches, outcomeMatches };
}
