import {
  type Award,
  awardPool,
  goalErrorOf,
  type Prize,
  type Score,
  type Scorer,
  sameScore,
} from "@quiniela/scoring-engine";

export interface Example {
  readonly result: Score;
  readonly prediction: Score;
  /** It pays what it does because nobody else picked it. */
  readonly isLone: boolean;
  readonly award: Award;
}

const score = (teamA: number, teamB: number): Score => ({ teamA, teamB });

const GOALS = [0, 1, 2, 3, 4, 5];
const SCORES = GOALS.flatMap((teamA) => GOALS.map((teamB) => score(teamA, teamB)));
const WIN = score(2, 1);
const DRAW = score(1, 1);
const MOST_FOR_THE_WIN = 8;

/**
 * A few predictions and what the engine pays them: each way of being paid for a 2-1, a draw with the wrong
 * goals, and one more for any rule that those do not show.
 */
export function workedExamples(scorer: Scorer, type: string): Example[] {
  const candidates = (result: Score) =>
    SCORES.toSorted((a, b) => goalErrorOf(a, result) - goalErrorOf(b, result)).flatMap((prediction) =>
      [false, true].map((isLone) => exampleOf(scorer, type, { result, prediction, isLone })),
    );

  const examples = candidates(WIN)
    .filter((example, index, all) => all.findIndex((other) => haveSameReasons(example, other)) === index)
    .slice(0, MOST_FOR_THE_WIN)
    .sort((a, b) => b.award.points - a.award.points);
  examples.push(exampleOf(scorer, type, { result: DRAW, prediction: score(2, 2), isLone: false }));

  const { tiers, bonuses } = scorer.prizes(type);
  const shows = (prize: Prize) => (example: Example) => example.award.reasons.includes(prize);
  for (const prize of [...tiers, ...bonuses]) {
    const example = !examples.some(shows(prize)) && SCORES.flatMap(candidates).find(shows(prize));
    if (example) examples.push(example);
  }
  return examples;
}

/** Scores a prediction among twenty others: ten of the same unless it is lone, and the rest of another score. */
function exampleOf(scorer: Scorer, type: string, example: Omit<Example, "award">): Example {
  const { result, prediction, isLone } = example;
  const own = { score: prediction, count: isLone ? 1 : 11 };
  const others = (other: Score) => ({ score: other, count: 21 - own.count });
  const goalless = score(0, 0);
  const pool = sameScore(prediction, goalless) ? [own, others(score(1, 0))] : [others(goalless), own];
  return { ...example, award: awardPool(scorer, type, result, pool).get(own) as Award };
}

function haveSameReasons({ award: a }: Example, { award: b }: Example): boolean {
  return a.reasons.length === b.reasons.length && a.reasons.every((reason) => b.reasons.includes(reason));
}
