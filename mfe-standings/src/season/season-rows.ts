import { type PoolPlayer, swingsOf } from "@quiniela/domain";
import { resultOf, type ScoredSeason } from "@quiniela/host";
import type { StandingsRow } from "@quiniela/scoring-engine";
import type { TableRow } from "../table/standings-table";
import { withSwings } from "../table/with-swings";
import { latestPlayed } from "./latest-played";
import { type Ranking, rankingOf, rankingWithout } from "./rankings";

export interface SeasonRow extends TableRow {
  /** A search finds a player by it. */
  readonly fullName: string;
  /** Missing in the server's table, which comes ahead of the roster. */
  readonly player?: PoolPlayer;
}

/** A table, and the one that its arrows are counted from. */
export interface Comparison {
  readonly now: Ranking;
  readonly before: Ranking;
  readonly players: readonly PoolPlayer[];
  /** `now` counts live scores, and `before` does not. */
  readonly isProvisional: boolean;
}

/** What the live scores do to the table or, without any, what the latest jornada did. */
export function comparisonOf(season: ScoredSeason, live?: ScoredSeason): Comparison {
  const { jornadas, players } = season;
  if (live) return { now: rankingOf(live), before: rankingOf(season), players, isProvisional: true };
  const latest = latestPlayed(jornadas);
  const before = rankingWithout(season, latest ? jornadas.indexOf(latest) : 0);
  return { now: rankingOf(season), before, players, isProvisional: false };
}

export function rowsOf({ now, before, players, isProvisional }: Comparison): (SeasonRow & StandingsRow)[] {
  const rows = resultOf(now);
  return withPlayers(withSwings(rows, swingsOf(resultOf(before), rows), isProvisional), players);
}

export function withPlayers<Row extends TableRow>(
  rows: readonly Row[],
  players: readonly PoolPlayer[],
): (Row & SeasonRow)[] {
  const byId = new Map(players.map((player) => [player.id, player]));
  return rows.map((row) => {
    const player = byId.get(row.id);
    return { ...row, player, fullName: player?.fullName ?? row.name };
  });
}
