import {
  isTimes,
  MOST_TIMES,
  outcomeOf,
  type PoolPick,
  type Rule,
  type RuleInput,
  type Score,
  standInFor,
} from "@quiniela/scoring-engine";
import { type TrialQuestion, WrongAnswer } from "./trial";

/** Any other answer is how many times the rule pays. */
export const DOES_NOT_HOLD = "no";

export function ruleQuestions(rule: Rule): TrialQuestion[] {
  return trialInputs().map((input) => ({
    about: () => describe(input),
    ask() {
      const answer = answerTo(rule, input);
      if (!rule.judgesOutcomes || input.pool.length > 1 || answerTo(rule, asOutcome(input)) === answer)
        return answer;
      throw new WrongAnswer("it has `judgesOutcomes`, but the prediction's goals change its answer");
    },
  }));
}

function answerTo(rule: Rule, input: RuleInput): string {
  const holds: unknown = rule.holds(input);
  if (typeof holds !== "boolean")
    throw new WrongAnswer(`\`holds\` must return true or false, not ${String(holds)}`);
  if (!holds) return DOES_NOT_HOLD;
  const times: unknown = typeof rule.times === "function" ? rule.times(input) : 1;
  if (isTimes(times)) return String(times);
  throw new WrongAnswer(`\`times\` must return a whole number from 0 to ${MOST_TIMES}, not ${String(times)}`);
}

/** A lone pick as a season of 1X2 would have it. */
function asOutcome({ prediction, result }: RuleInput): RuleInput {
  const outcome = outcomeOf(prediction);
  const standIn = standInFor(outcome);
  return { prediction: standIn, result, pool: [{ score: standIn, outcome, count: 1 }] };
}

function describe({ prediction, result, pool }: RuleInput): string {
  const text = ({ teamA, teamB }: Score) => `${teamA}-${teamB}`;
  const own = pool.find((pick) => pick.score === prediction)?.count;
  const all = pool.reduce((sum, { count }) => sum + count, 0);
  return `prediction ${text(prediction)} (${own} of ${all} picks) and result ${text(result)}`;
}

/**
 * What a rule file is tried on: every pick against every result up to nine goals a side, and each higher
 * count in a few places. The pick is in turn the only one, a rare one and the commonest.
 * All is frozen, so that a rule that changes its input throws.
 */
function trialInputs(): RuleInput[] {
  const usual = scoresUpTo(9);
  const common = scoresUpTo(2);
  const high = Array.from({ length: 90 }, (_, index) => index + 10).flatMap((goals) => [
    score(goals, 0),
    score(1, goals),
    score(goals, goals),
  ]);
  const inputsOf = (prediction: Score, results: readonly Score[]) =>
    crowdsWith(prediction, common).flatMap((crowd) =>
      results.map((result) => Object.freeze({ prediction, result, pool: crowd })),
    );
  return [
    ...usual.flatMap((prediction) => inputsOf(prediction, usual)),
    ...high.flatMap((prediction) => inputsOf(prediction, [prediction, score(2, 1)])),
    ...inputsOf(score(2, 1), high),
  ];
}

function score(teamA: number, teamB: number): Score {
  return Object.freeze({ teamA, teamB });
}

function scoresUpTo(most: number): Score[] {
  const goals = Array.from({ length: most + 1 }, (_, index) => index);
  return goals.flatMap((teamA) => goals.map((teamB) => score(teamA, teamB)));
}

function crowdsWith(prediction: Score, common: readonly Score[]): (readonly PoolPick[])[] {
  const order = ({ teamA, teamB }: Score) => teamA * 100 + teamB;
  const others = common
    .filter((other) => order(other) !== order(prediction))
    .map((other, index) => ({ score: other, count: index + 1 }));
  const own = (count: number) => ({ score: prediction, count });
  return [[own(1)], [own(1), ...others], [own(60), ...others]].map((crowd) =>
    Object.freeze(crowd.sort((a, b) => order(a.score) - order(b.score)).map((pick) => Object.freeze(pick))),
  );
}
