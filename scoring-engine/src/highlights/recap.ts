import type { Scorer } from "../scorer";
import type { StandingsRow } from "../standings";
import type { Player, ScorableJornada } from "../tally";
import { type Tally, topScore } from "../totals";
import { type Call, readCalls } from "./calls";

const TOP_RANKS = 3;

/** Everyone who shares a rank. */
export interface Place {
  readonly rank: number;
  readonly score: number;
  readonly players: readonly Player[];
}

export interface Climb extends Player {
  readonly from: number;
  readonly to: number;
}

/** What a jornada is remembered for. Each list holds everyone who is level, and may be empty. */
export interface Recap {
  /** Nobody wins a jornada in which nobody scored. */
  readonly winners: readonly Player[];
  readonly winningScore: number;
  /** Those who rose the most places. */
  readonly climbs: readonly Climb[];
  /** Calls that nobody else made: first the only right outcomes, then the only exact scores. */
  readonly loneCalls: readonly Call[];
  /** The first three ranks afterwards. */
  readonly top: readonly Place[];
}

export interface RecapInput {
  readonly scorer: Scorer;
  readonly players: readonly Player[];
  readonly jornada: ScorableJornada;
  readonly tally: Tally;
  /** The table before the jornada, which is empty for a season's first, and the one after it. */
  readonly before: readonly StandingsRow[];
  readonly after: readonly StandingsRow[];
}

export function recapOf({ scorer, players, jornada, tally, before, after }: RecapInput): Recap {
  const winningScore = topScore(tally);
  const winnerIds = new Set(
    players.filter((_, seat) => winningScore > 0 && tally[seat]?.score === winningScore).map(({ id }) => id),
  );
  return {
    winners: after.filter(({ id }) => winnerIds.has(id)),
    winningScore,
    climbs: biggestClimbs(before, after),
    loneCalls: loneCalls(scorer, players, jornada),
    top: topPlaces(after),
  };
}

function biggestClimbs(before: readonly StandingsRow[], after: readonly StandingsRow[]): Climb[] {
  const ranksBefore = new Map(before.map(({ id, rank }) => [id, rank]));
  const moves = after.map(({ id, name, rank }) => ({
    id,
    name,
    from: ranksBefore.get(id) ?? rank,
    to: rank,
  }));
  const most = moves.reduce((best, { from, to }) => Math.max(best, from - to), 1);
  return moves.filter(({ from, to }) => from - to === most);
}

function loneCalls(scorer: Scorer, players: readonly Player[], jornada: ScorableJornada): Call[] {
  const isLone = ({ hit, crowd }: Call) =>
    crowd.picked > 1 && (hit === "exact" ? crowd.exact === 1 : hit === "outcome" && crowd.right === 1);
  return readCalls(scorer, players, jornada)
    .filter(({ crowd }) => crowd.exact === 1 || crowd.right === 1)
    .flatMap(({ callOf }) => players.flatMap((_, seat) => callOf(seat) ?? []).filter(isLone))
    .sort((a, b) => a.crowd.right - b.crowd.right || b.points - a.points);
}

function topPlaces(table: readonly StandingsRow[]): Place[] {
  const places = new Map<number, Place & { players: Player[] }>();
  for (const row of table.filter(({ rank }) => rank <= TOP_RANKS)) {
    const place = places.get(row.rank) ?? { rank: row.rank, score: row.score, players: [] };
    places.set(row.rank, place);
    place.players.push(row);
  }
  return [...places.values()];
}
