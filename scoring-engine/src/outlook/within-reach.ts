import { readSheet } from "../read-sheet";
import type { Scorer } from "../scorer";
import { isUnplayed, type ScorableJornada, tallyJornada } from "../tally";
import { type Settled, settledStandings, supposeTally } from "./suppose";

/** Any rival out of reach rules a player out, so trying only the leaders errs on the safe side. */
const RIVALS = 8;

/** The most that one match can pay, whatever its rules ask. */
export function ceilingOf(scorer: Scorer, type: string): number {
  const { tiers, bonuses } = scorer.prizes(type);
  const bestTier = Math.max(0, ...tiers.map(({ points }) => points));
  return bonuses.reduce((sum, { points }) => sum + points, bestTier);
}

/**
 * Those who might yet draw level on points with every leader, by position among the players, if they took
 * all of `openPoints` and the leader none. It holds for any rule: points are never negative, the same pick
 * earns the same, and no pick earns nothing. Level is enough, since the tie-breaks could go either way.
 */
export function withinReach(
  settled: Settled,
  closed: readonly ScorableJornada[],
  openPoints: number,
): { readonly players: number[]; readonly topScore: number } {
  const { scorer, players } = settled;
  const scores = closed
    .reduce(
      (standings, jornada) => supposeTally(scorer, standings, tallyJornada(scorer, players, jornada)),
      settledStandings(settled, closed.length),
    )
    .map(({ score }, player) => ({ score, player }));
  const leaders = [...scores].sort((a, b) => b.score - a.score).slice(0, RIVALS);

  const unplayed = closed.flatMap(({ type, matches, sheet }) => {
    const picksOf = readSheet(sheet, players);
    const ceiling = ceilingOf(scorer, type);
    return matches.filter(isUnplayed).map(({ id }) => ({ ceiling, picks: picksOf(id).picks }));
  });
  const mostGained = (player: number, rival: number) =>
    unplayed.reduce(
      (sum, { ceiling, picks }) => (picks[player] && picks[player] !== picks[rival] ? sum + ceiling : sum),
      0,
    );

  const reaching = scores.filter(({ score, player }) =>
    leaders.every((leader) => {
      const gap = leader.score - score - openPoints;
      return gap <= 0 || gap <= mostGained(player, leader.player);
    }),
  );
  return { players: reaching.map(({ player }) => player), topScore: leaders[0]?.score ?? 0 };
}
