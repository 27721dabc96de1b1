import { awardPicks } from "../award-picks";
import { readSheet } from "../read-sheet";
import type { Score } from "../score";
import { compareStandings, type Standing } from "../standings";
import { type ScorableJornada, tallyJornada } from "../tally";
import { type Settled, settledStandings, supposeResult, supposeTally } from "./suppose";

/**
 * Returns a function that gives a player's rank if one match of `jornada` ended with some result or, given
 * none, without that match. The season is added up once, so each answer is one pass over the players.
 * The match must have locked: no result of a hidden one moves anybody.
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
  if (player === -1) throw new RangeError(`${playerId} is not one of the players.`);
  const banked = before.map(({ score }, index) => score + (rest[index]?.score ?? 0));

  function rankOnTieBreaks(result: Score | undefined): number {
    const tally = result ? supposeResult(scorer, jornada.type, rest, picks, result) : rest;
    const standings = supposeTally(scorer, before, tally);
    const own = standings[player] as Standing;
    return standings.filter((rival) => compareStandings(rival, own) < 0).length + 1;
  }

  // Points alone settle most ranks, and cost far less than everyone's whole standing.
  return (result) => {
    const awards = result ? awardPicks(scorer, jornada.type, result, picks) : [];
    const scores = banked.map((score, index) => score + (awards[index]?.points ?? 0));
    const own = scores[player] as number;
    const isLevel = scores.indexOf(own) !== scores.lastIndexOf(own);
    if (isLevel && scorer.tieBreaks.length > 0) return rankOnTieBreaks(result);
    return scores.reduce((rank, score) => (score > own ? rank + 1 : rank), 1);
  };
}
