import type { RuleInput, Score } from "@quiniela/scoring-engine";

/** The ways in which a rule file fails, as each is told to the operator. */
const KINDS = {
  malformed: "is malformed",
  throws: "throws",
  hangs: "never returns",
  unsteady: "gives different answers on two runs",
  disagrees: "disagrees between V8 and the server",
  taken: "cannot replace an installed rule",
} as const;

export class RuleFault extends Error {
  constructor(kind: keyof typeof KINDS, detail: string) {
    super(`${KINDS[kind]}: ${detail}`);
  }
}

export function describeInput({ prediction, result, pool }: RuleInput): string {
  const text = ({ teamA, teamB }: Score) => `${teamA}-${teamB}`;
  const own = pool.find(({ score }) => score === prediction)?.count;
  const all = pool.reduce((sum, { count }) => sum + count, 0);
  return `prediction ${text(prediction)} (${own} of ${all} picks) and result ${text(result)}`;
}

/** The first input that two runs answered differently, or that only one of them answered. */
export function firstDifference(inputs: readonly RuleInput[], a: string, b: string): RuleInput | undefined {
  return inputs.find((_, index) => a[index] !== b[index]);
}
