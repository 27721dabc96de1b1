import type { TrialQuestion } from "@quiniela/domain";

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

/** The first question that two runs answered differently, or that only one of them answered. */
export function firstDifference(
  questions: readonly TrialQuestion[],
  a: readonly string[],
  b: readonly string[],
): TrialQuestion | undefined {
  return questions.find((_, index) => a[index] !== b[index]);
}
