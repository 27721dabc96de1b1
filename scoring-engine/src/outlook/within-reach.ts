import { JOKER_TIMES } from "../award-picks";
import { pickOf } from "../match-picks";
import { samePick } from "../pick";
import type { PoolPick } from "../rule";
import type { QuestionLeft } from "./question-left";
import type { JornadaLeft } from "./what-is-left";

/** Any rival out of reach rules a player out, so trying only the leaders errs on the safe side. */
const RIVALS = 8;

/**
 * Those who might yet draw level on points with every leader, by position among the players, if they took all
 * that is open and the leader none. It holds for any rule: points are never negative, and the same pick earns
 * the same. Level is enough, since the tie-breaks could go either way.
 */
export function withinReach(
  scores: readonly number[],
  left: readonly JornadaLeft[],
  pointsToCreate: number,
  questions: readonly QuestionLeft[],
): number[] {
  const seats = scores.map((score, seat) => ({ score, seat }));
  const leaders = [...seats].sort((a, b) => b.score - a.score).slice(0, RIVALS);
  const locked = left.flatMap(({ ceiling, locked }) => locked.map(({ picks }) => ({ ceiling, picks })));
  const mostGained = (seat: number, rival: number) =>
    locked.reduce((sum, { ceiling, picks }) => sum + ceiling * stakeOver(picks[seat], picks[rival]), 0) +
    questions.reduce((sum, { gain }) => sum + gain(seat, rival), 0);

  const reaching = seats.filter(({ score, seat }) => {
    const most = left.reduce((sum, { openPoints }) => sum + openPoints(seat), score + pointsToCreate);
    return leaders.every(
      (leader) => most >= leader.score || most + mostGained(seat, leader.seat) >= leader.score,
    );
  });
  return reaching.map(({ seat }) => seat);
}

/** How many times a match's points a player can gain on a rival. A missing pick may yet be entered, with no joker. */
function stakeOver(own?: PoolPick, rival?: PoolPick): number {
  const stakeOf = (pick?: PoolPick) => (pick?.isJoker ? JOKER_TIMES : 1);
  const areAlike = own && rival && samePick(pickOf(own), pickOf(rival));
  return areAlike ? Math.max(0, stakeOf(own) - stakeOf(rival)) : stakeOf(own);
}
