import { remember, type ScoredSeason, type Work } from "@quiniela/host";
import {
  type Player,
  rankPlayers,
  type Scorer,
  type StandingsRow,
  type Tally,
} from "@quiniela/scoring-engine";

type Scored = Omit<ScoredSeason, "jornadas">;

/** A table that is worked out once, for all the parts of the page that need it. */
export type Ranking = Work<readonly StandingsRow[]>;

const NO_POINTS: Tally = [];

function ranking(
  _key: Tally,
  scorer: Scorer,
  players: readonly Player[],
  _count: number,
  ...tallies: Tally[]
): Ranking {
  return { compute: () => rankPlayers(scorer, players, tallies) };
}

const upTo = remember(ranking);
const without = remember(ranking);

export function rankingOf({ scorer, players, tallies }: Scored): Ranking {
  return upTo(tallies.at(-1) ?? NO_POINTS, scorer, players, tallies.length, ...tallies);
}

/**
 * What one jornada's climbs and falls start from: the table without its points, or none for a season's first.
 * It keeps every adjustment, so that none passes for a climb.
 */
export function rankingWithout({ scorer, players, tallies }: Scored, jornada: number): Ranking {
  const tally = tallies[jornada];
  if (!tally || tallies.length === 1) return { compute: () => [] };
  return without(tally, scorer, players, tallies.length, ...tallies.with(jornada, NO_POINTS));
}
