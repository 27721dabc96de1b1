import type { Scorer } from "../scorer";
import type { Player, ScorableJornada } from "../tally";
import { type Call, readCalls } from "./calls";

/** How one player did in one jornada. */
export interface JornadaRecord {
  /** How many of its matches count so far. */
  readonly played: number;
  /** One for each of those that they picked. */
  readonly calls: readonly Call[];
  readonly score: number;
}

/** Scores a jornada once, and returns a function that gives any player's part in it. */
export function jornadaRecord(
  scorer: Scorer,
  players: readonly Player[],
  jornada: ScorableJornada,
): (playerId: string) => JornadaRecord {
  const matches = readCalls(scorer, players, jornada);
  return (playerId) => {
    const seat = players.findIndex(({ id }) => id === playerId);
    const calls = matches.flatMap(({ callOf }) => callOf(seat) ?? []);
    return { played: matches.length, calls, score: calls.reduce((sum, { points }) => sum + points, 0) };
  };
}
