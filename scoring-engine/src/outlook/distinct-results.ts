import { awardPool } from "../award-picks";
import type { PoolPick } from "../rule";
import { goalErrorOf, type Score } from "../score";
import type { Scorer } from "../scorer";
import { leastGoalError } from "../tie-breaks/least-goal-error";

/** The most times that the rules are asked about one match. */
const MOST_AWARDS = 6000;

/** One result for each way that a match can move the table under the known rules, unless finding them is slow. */
export function distinctResults(
  scorer: Scorer,
  type: string,
  crowd: readonly PoolPick[],
): Score[] | undefined {
  // Room for both sides to be two clear of every pick, and then for one to win by more than any pick's margin.
  const highest = Math.max(0, ...crowd.flatMap(({ score }) => [score.teamA, score.teamB]));
  const size = 2 * highest + 4;
  if (size * size * crowd.length > MOST_AWARDS) return undefined;

  const byEffect = new Map<string, Score>();
  for (let teamA = 0; teamA < size; teamA++) {
    for (let teamB = 0; teamB < size; teamB++) {
      byEffect.set(effectOf(scorer, type, crowd, { teamA, teamB }), { teamA, teamB });
    }
  }
  return [...byEffect.values()];
}

function effectOf(scorer: Scorer, type: string, crowd: readonly PoolPick[], result: Score): string {
  const awards = [...awardPool(scorer, type, result, crowd).values()].map(({ hit, points }) => hit + points);
  if (!scorer.tieBreaks.some(({ id }) => id === leastGoalError.id)) return awards.join();
  // Goals that everyone is off by separate nobody.
  const errors = crowd.map(({ score }) => goalErrorOf(score, result));
  const least = Math.min(...errors);
  return [...awards, ...errors.map((error) => error - least)].join();
}
