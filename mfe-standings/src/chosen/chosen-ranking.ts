import { idsInPeriod, isLive, isPeriod, type Jornada, type Period, swingsOf } from "@quiniela/domain";
import { resultOf, type ScoredSeason, type Work } from "@quiniela/host";
import type { Tally } from "@quiniela/scoring-engine";
import { type AnyRow, type Grouping, rankFrom, subtotalOf } from "@quiniela/scoring-engine/incremental";
import { latestPlayed } from "../season/latest-played";
import { type SeasonRow, withPlayers } from "../season/season-rows";
import { withSwings } from "../table/with-swings";

export interface ChosenRows {
  readonly rows: readonly SeasonRow[];
  /** The rows count live scores. */
  readonly isProvisional: boolean;
  /** Whether any match that it counts has a score. */
  readonly hasStarted: boolean;
  /** Whether it is a period's, and so leaves out points that someone has and no match paid. */
  readonly omitsPoints: boolean;
}

interface Choice {
  /** All the season's, in date order. */
  readonly jornadas: readonly Jornada[];
  readonly period: Period;
  readonly grouping: Grouping;
}

const NO_POINTS: Tally = [];

/**
 * The work that gives a table its rows, by the server's own functions. As in the season's table, the arrows show what
 * live scores do to it or, without any, what its latest jornada did.
 */
export function chosenRanking(
  byResults: ScoredSeason,
  asItStands: ScoredSeason,
  choice: Choice,
): { steps: Work<readonly AnyRow[]>[]; finish: () => ChosenRows } {
  const [confirmed, live] = [within(byResults, choice), within(asItStands, choice)];
  const isProvisional = live.jornadas.some(isLive);
  const rank = ({ scorer, players, tallies }: ScoredSeason) =>
    rankFrom(scorer, subtotalOf(scorer, players, []), tallies, choice.grouping);

  function rankWithoutLatest(): readonly AnyRow[] {
    const { jornadas, tallies } = confirmed;
    const latest = latestPlayed(jornadas);
    if (!latest || jornadas.length === 1) return [];
    return rank({ ...confirmed, tallies: tallies.with(jornadas.indexOf(latest), NO_POINTS) });
  }

  const now: Work<readonly AnyRow[]> = { compute: () => rank(isProvisional ? live : confirmed) };
  const before: typeof now = { compute: isProvisional ? () => rank(confirmed) : rankWithoutLatest };
  return {
    steps: [before, now],
    finish() {
      const rows = withSwings(resultOf(now), swingsOf(resultOf(before), resultOf(now)), isProvisional);
      return {
        rows: withPlayers(rows, confirmed.players),
        isProvisional,
        hasStarted: live.jornadas.length > 0,
        omitsPoints:
          isPeriod(choice.period) && byResults.players.some(({ adjustments = [] }) => adjustments.length > 0),
      };
    },
  };
}

/** The part of a season that a period counts, which is its matches alone. */
function within(season: ScoredSeason, { jornadas: all, period }: Choice): ScoredSeason {
  if (!isPeriod(period)) return season;
  const ids = idsInPeriod(
    all.map(({ id }) => id),
    period,
  );
  const isIn = season.jornadas.map(({ id }) => ids.includes(id));
  return {
    ...season,
    players: season.players.map((player) => ({ ...player, adjustments: undefined })),
    jornadas: season.jornadas.filter((_, index) => isIn[index]),
    tallies: season.tallies.filter((_, index) => isIn[index]),
  };
}
