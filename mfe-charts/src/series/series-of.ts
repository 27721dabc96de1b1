import type { PoolPlayer } from "@quiniela/domain";
import type { ScoredSeason } from "@quiniela/host";
import { rankHistory } from "@quiniela/scoring-engine";

/** What a chart plots: points so far, or position. */
export type Measure = "scores" | "ranks";

/** One player's season, with a value of each measure after every jornada with results. */
export interface Series extends PoolPlayer, Readonly<Record<Measure, readonly number[]>> {
  /** Their place in the roster, which no result changes. */
  readonly seat: number;
}

/** Every player's series, in the order of today's table. */
export function seriesOf({ scorer, players, tallies }: Omit<ScoredSeason, "jornadas">): Series[] {
  const byId = new Map(
    players.map((player, seat) => [
      player.id,
      { ...player, seat, scores: [] as number[], ranks: [] as number[] },
    ]),
  );
  const tables = rankHistory(scorer, players, tallies);
  for (const { id, score, rank } of tables.flat()) {
    byId.get(id)?.scores.push(score);
    byId.get(id)?.ranks.push(rank);
  }
  return (tables.at(-1) ?? []).flatMap(({ id }) => byId.get(id) ?? []);
}
