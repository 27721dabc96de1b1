import type { Score } from "../score";
import { readSheet } from "../sheet";
import { compareStandings } from "../standings";
import { type ScorableJornada, tallyJornada } from "../tally";
import { type Settled, settledStandings, supposeResult, supposeTally } from "./suppose";

/**
 * Returns a function that gives a player's rank if one match of `jornada` ended with some result or, given
 * none, without that match. The season is added up once, so each answer is one pass over the players.
 */
export function rankByResult(
  settled: Settled,
  jornada: ScorableJornada,
  matchId: string,
  playerId: string,
): (result: Score | undefined) => number {
  const { scorer, players } = settled;
  const before = settledStandings(settled, 1);
  const others = jornada.matches.filter(({ id }) => id !== matchId);
  const rest = tallyJornada(scorer, players, { ...jornada, matches: others });
  const picks = readSheet(jornada.sheet, players)(matchId);
  const player = players.findIndex(({ id }) => id === playerId);

  return (result) => {
    const tally = result ? supposeResult(scorer, jornada.type, rest, picks, result) : rest;
    const standings = supposeTally(scorer, before, tally);
    const own = standings[player];
    if (!own) throw new RangeError(`${playerId} is not one of the players.`);
    return standings.reduce((rank, rival) => (compareStandings(rival, own) < 0 ? rank + 1 : rank), 1);
  };
}
