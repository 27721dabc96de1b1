import type { PoolPick, Rule, RuleInput, Score } from "@quiniela/scoring-engine";

/** What a rule answered to each input in turn, `1` or `0`, and what stopped it if it did not get to the end. */
export interface RuleTrial {
  readonly answers: string;
  readonly failure?: { readonly kind: "threw" | "returned"; readonly what: string };
}

/**
 * What a rule file is tried on: every pick against every result up to nine goals a side, and each higher
 * count in a few places. The pick is in turn the only one, a rare one and the commonest.
 * All is frozen, so that a rule that changes its input throws.
 */
export function trialInputs(): RuleInput[] {
  const usual = scoresUpTo(9);
  const common = scoresUpTo(2);
  const high = Array.from({ length: 90 }, (_, index) => index + 10).flatMap((goals) => [
    score(goals, 0),
    score(1, goals),
    score(goals, goals),
  ]);
  const inputsOf = (prediction: Score, results: readonly Score[]) =>
    poolsWith(prediction, common).flatMap((pool) =>
      results.map((result) => Object.freeze({ prediction, result, pool })),
    );
  return [
    ...usual.flatMap((prediction) => inputsOf(prediction, usual)),
    ...high.flatMap((prediction) => inputsOf(prediction, [prediction, score(2, 1)])),
    ...inputsOf(score(2, 1), high),
  ];
}

export function tryRule(rule: Rule, inputs: readonly RuleInput[]): RuleTrial {
  const answers: number[] = [];
  const stopped = (failure: RuleTrial["failure"]) => ({ answers: answers.join(""), failure });
  try {
    for (const input of inputs) {
      const answer: unknown = rule.holds(input);
      if (typeof answer !== "boolean") return stopped({ kind: "returned", what: String(answer) });
      answers.push(Number(answer));
    }
  } catch (error) {
    return stopped({ kind: "threw", what: String(error) });
  }
  return { answers: answers.join("") };
}

function score(teamA: number, teamB: number): Score {
  return Object.freeze({ teamA, teamB });
}

function scoresUpTo(most: number): Score[] {
  const goals = Array.from({ length: most + 1 }, (_, index) => index);
  return goals.flatMap((teamA) => goals.map((teamB) => score(teamA, teamB)));
}

function poolsWith(prediction: Score, common: readonly Score[]): (readonly PoolPick[])[] {
  const order = ({ teamA, teamB }: Score) => teamA * 100 + teamB;
  const others = common
    .filter((other) => order(other) !== order(prediction))
    .map((other, index) => ({ score: other, count: index + 1 }));
  const own = (count: number) => ({ score: prediction, count });
  return [[own(1)], [own(1), ...others], [own(60), ...others]].map((pool) =>
    Object.freeze(pool.sort((a, b) => order(a.score) - order(b.score)).map((pick) => Object.freeze(pick))),
  );
}
