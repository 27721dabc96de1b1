import { foldName } from "./fold-name";
import type { Rule } from "./rule";
import type { Ruleset } from "./ruleset";
import { createScorer } from "./scorer";
import { type Player, type ScorableJornada, type Tally, type Totals, tallyJornada } from "./tally";

export interface StandingsRow extends Player, Totals {
  /** Players level on points share a rank: 1, 2, 2, 4. */
  readonly rank: number;
}

export interface ScorableSeason {
  readonly ruleset: Ruleset;
  /** Rules that the ruleset names and that are not built in. */
  readonly rules?: readonly Rule[];
  readonly players: readonly Player[];
  readonly jornadas: readonly ScorableJornada[];
}

/** The table of a whole season. */
export function standings({ ruleset, rules, players, jornadas }: ScorableSeason): StandingsRow[] {
  const scorer = createScorer(ruleset, rules);
  return rankPlayers(
    players,
    jornadas.map((jornada) => tallyJornada(scorer, players, jornada)),
  );
}

/** The table that some tallies add up to. Level players are listed by exact scores, then by name. */
export function rankPlayers(players: readonly Player[], tallies: readonly Tally[]): StandingsRow[] {
  const entries = players.map(({ id, name }, index) => ({
    row: { id, rank: 0, name, ...sumOf(tallies, index) },
    order: `${foldName(name)}\0${id}`,
  }));
  entries.sort(
    (a, b) =>
      b.row.score - a.row.score || b.row.exactMatches - a.row.exactMatches || (a.order < b.order ? -1 : 1),
  );

  const rows = entries.map(({ row }) => row);
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    row.rank = above?.score === row.score ? above.rank : index + 1;
  });
  return rows;
}

/** The table after each tally in turn. Each one uses only the tallies up to its own. */
export function rankHistory(players: readonly Player[], tallies: readonly Tally[]): StandingsRow[][] {
  return tallies.map((_, index) => rankPlayers(players, tallies.slice(0, index + 1)));
}

function sumOf(tallies: readonly Tally[], player: number): Totals {
  const sum = { score: 0, exactMatches: 0, outcomeMatches: 0 };
  for (const tally of tallies) {
    const totals = tally[player];
    if (!totals) continue;
    sum.score += totals.score;
    sum.exactMatches += totals.exactMatches;
    sum.outcomeMatches += totals.outcomeMatches;
  }
  return sum;
}
