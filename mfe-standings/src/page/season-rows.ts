import { rankPlayers } from "@quiniela/scoring-engine";
import type { ScoredSeason } from "@quiniela/ui";
import type { TableRow } from "../table/standings-table";

export interface SeasonRow extends TableRow {
  readonly fullName: string;
}

/** The table, with each player's movement since the previous jornada with results. The first has none. */
export function seasonRows({ scorer, players, tallies }: Omit<ScoredSeason, "jornadas">): SeasonRow[] {
  const before = tallies.length > 1 ? rankPlayers(scorer, players, tallies.slice(0, -1)) : [];
  const ranksBefore = new Map(before.map(({ id, rank }) => [id, rank]));
  const rows = rankPlayers(scorer, players, tallies).map((row) => ({
    ...row,
    movement: (ranksBefore.get(row.id) ?? row.rank) - row.rank,
  }));
  return withFullNames(rows, players);
}

/** A search finds a player by either name. */
export function withFullNames(rows: readonly TableRow[], players: ScoredSeason["players"]): SeasonRow[] {
  const fullNames = new Map(players.map(({ id, fullName }) => [id, fullName]));
  return rows.map((row) => ({ ...row, fullName: fullNames.get(row.id) ?? row.name }));
}
