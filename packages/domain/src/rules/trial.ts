/** One thing that a rule or a tie-break is asked before it is trusted. */
export interface TrialQuestion {
  /** Its input, in words for the operator. */
  readonly about: () => string;
  /** @throws {WrongAnswer} if the answer is not one that may be given. */
  readonly ask: () => string;
}

export class WrongAnswer extends Error {}

/** The answer to each question in turn, and what stopped them if they did not get to the end. */
export interface Trial {
  readonly answers: readonly string[];
  readonly failure?: { readonly kind: "threw" | "returned"; readonly what: string };
}

export function runTrial(questions: readonly TrialQuestion[]): Trial {
  const answers: string[] = [];
  try {
    for (const { ask } of questions) answers.push(ask());
    return { answers };
  } catch (error) {
    return error instanceof WrongAnswer
      ? { answers, failure: { kind: "returned", what: error.message } }
      : { answers, failure: { kind: "threw", what: String(error) } };
  }
}
