import { foldName } from "./fold-name";
import type { Rule } from "./rule";
import type { Ruleset } from "./ruleset";
import { createScorer, type Scorer } from "./scorer";
import { type Player, type ScorableJornada, tallyJornada } from "./tally";
import { meritsOf, type TieBreak } from "./tie-break";
import type { Tally, Totals } from "./totals";

export interface StandingsRow extends Pick<Player, "id" | "name">, Totals {
  /** Players level on points and on every tie-break share a rank: 1, 2, 2, 4. */
  readonly rank: number;
}

export interface ScorableSeason {
  readonly ruleset: Ruleset;
  /** Rules that the ruleset names and that are not built in. */
  readonly rules?: readonly Rule[];
  /** Likewise, its tie-breaks. */
  readonly tieBreaks?: readonly TieBreak[];
  readonly players: readonly Player[];
  readonly jornadas: readonly ScorableJornada[];
}

/** The table of a whole season. */
export function standings({ ruleset, rules, tieBreaks, players, jornadas }: ScorableSeason): StandingsRow[] {
  const scorer = createScorer(ruleset, rules, tieBreaks);
  return rankPlayers(
    scorer,
    players,
    jornadas.map((jornada) => tallyJornada(scorer, players, jornada)),
  );
}

/**
 * The table that some tallies add up to: by points, then by the ruleset's tie-breaks.
 * Players who are still level are listed by exact scores, then by name.
 */
export function rankPlayers(
  scorer: Scorer,
  players: readonly Player[],
  tallies: readonly Tally[],
): StandingsRow[] {
  return tableOf(sumTallies(scorer, players, tallies));
}

/** The table after each tally in turn. Each one uses only the tallies up to its own. */
export function rankHistory(
  scorer: Scorer,
  players: readonly Player[],
  tallies: readonly Tally[],
): StandingsRow[][] {
  const entries = players.map(emptyEntry);
  return tallies.map((tally, index) => {
    addTally(scorer, entries, tally, index + 1);
    return tableOf(entries);
  });
}

/** What a player is ranked by. `merits` has one for each tie-break. */
export interface Standing {
  readonly score: number;
  readonly merits: number[];
}

/** A player's running sums. */
export interface Entry extends Player, Standing {
  readonly order: string;
  score: number;
  exactMatches: number;
  outcomeMatches: number;
}

/** Each player's sums, in the players' order. */
export function sumTallies(scorer: Scorer, players: readonly Player[], tallies: readonly Tally[]): Entry[] {
  const entries = players.map(emptyEntry);
  tallies.forEach((tally, index) => addTally(scorer, entries, tally, index + 1));
  return entries;
}

function emptyEntry(player: Player): Entry {
  const { id, name, adjustments } = player;
  const order = `${foldName(name)}\0${id}`;
  const score = adjustmentAfter(player, 0);
  return { id, name, adjustments, order, merits: [], score, exactMatches: 0, outcomeMatches: 0 };
}

function adjustmentAfter({ adjustments }: Player, tallies: number): number {
  return adjustments?.reduce((sum, { points, after }) => (after === tallies ? sum + points : sum), 0) ?? 0;
}

/** Adds the season's tally number `count` to the sums. */
export function addTally(
  { tieBreaks }: Scorer,
  entries: readonly Entry[],
  tally: Tally,
  count: number,
): void {
  entries.forEach((entry, player) => {
    entry.score += adjustmentAfter(entry, count);
    const totals = tally[player];
    if (!totals) return;
    entry.score += totals.score;
    entry.exactMatches += totals.exactMatches;
    entry.outcomeMatches += totals.outcomeMatches;
  });
  tieBreaks.forEach((tieBreak, index) => {
    const earned = meritsOf(tieBreak, tally);
    entries.forEach(({ merits }, player) => {
      merits[index] = (merits[index] ?? 0) + (earned[player] ?? 0);
    });
  });
}

export function tableOf(entries: readonly Entry[]): StandingsRow[] {
  const sorted = byScore(entries).flatMap((level) =>
    level.sort(
      (a, b) => compareStandings(a, b) || b.exactMatches - a.exactMatches || (a.order < b.order ? -1 : 1),
    ),
  );
  let rank = 1;
  return sorted.map((entry, index) => {
    const above = sorted[index - 1];
    if (above && compareStandings(above, entry) !== 0) rank = index + 1;
    const { id, name, score, exactMatches, outcomeMatches } = entry;
    return { id, rank, name, score, exactMatches, outcomeMatches };
  });
}

/** Those level on points, highest first. Sorting within these takes far fewer comparisons than sorting everyone. */
function byScore(entries: readonly Entry[]): Entry[][] {
  const levels = new Map<number, Entry[]>();
  for (const entry of entries) {
    const level = levels.get(entry.score);
    if (level) level.push(entry);
    else levels.set(entry.score, [entry]);
  }
  return [...levels.keys()].sort((a, b) => b - a).map((score) => levels.get(score) ?? []);
}

/** Negative if `a` ranks above `b`, and zero if they share a rank. */
export function compareStandings(a: Standing, b: Standing): number {
  let gap = b.score - a.score;
  for (let index = 0; gap === 0 && index < a.merits.length; index++) {
    gap = (b.merits[index] ?? 0) - (a.merits[index] ?? 0);
  }
  return gap;
}
