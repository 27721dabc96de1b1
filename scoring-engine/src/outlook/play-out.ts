import { readSheet } from "../read-sheet";
import { compareStandings, type Standing } from "../standings";
import { isUnplayed, type ScorableJornada, type Tally, tallyJornada } from "../tally";
import { distinctResults } from "./distinct-results";
import { type Settled, settledStandings, supposeResult, supposeTally } from "./suppose";

/** The most endings that are tried, times the players in each. */
const MOST_ROWS = 40_000;
const MOST_MATCHES = 4;

/**
 * Who comes first, by position among the players, in each way that the closed jornadas can end. Any match may
 * yet be void. There is no answer if the ways are too many to try.
 */
export function playOut(settled: Settled, closed: readonly ScorableJornada[]): number[][] | undefined {
  const { scorer, players } = settled;
  if (closed.flatMap(({ matches }) => matches.filter(isUnplayed)).length > MOST_MATCHES) return undefined;

  let endings = [settledStandings(settled, closed.length)];
  for (const jornada of closed) {
    const tallies = possibleTallies(settled, jornada, MOST_ROWS / players.length / endings.length);
    if (!tallies) return undefined;
    endings = endings.flatMap((standings) => tallies.map((tally) => supposeTally(scorer, standings, tally)));
  }
  return endings.map(winnersOf);
}

function possibleTallies(
  { scorer, players }: Settled,
  jornada: ScorableJornada,
  most: number,
): Tally[] | undefined {
  const picksOf = readSheet(jornada.sheet, players);
  let tallies = [tallyJornada(scorer, players, jornada)];
  for (const { id } of jornada.matches.filter(isUnplayed)) {
    const picks = picksOf(id);
    const results = distinctResults(scorer, jornada.type, picks.pool);
    if (!results || tallies.length * (results.length + 1) > most) return undefined;
    tallies = tallies.flatMap((ifVoid) => [
      ifVoid,
      ...results.map((result) => supposeResult(scorer, jornada.type, ifVoid, picks, result)),
    ]);
  }
  return tallies;
}

function winnersOf(standings: readonly Standing[]): number[] {
  const top = standings.reduce((best, standing) => (compareStandings(standing, best) < 0 ? standing : best));
  return [...standings.keys()].filter((player) => compareStandings(standings[player] ?? top, top) === 0);
}
