import { type ReactNode, useState } from "react";

export interface Asking {
  /** The dialog that awaits an answer, to be drawn. */
  readonly question: ReactNode;
  /** Resolves to the answer, or to nothing if the dialog is cancelled. */
  readonly ask: <Answer>(
    draw: (answer: (given?: Answer) => void) => ReactNode,
  ) => Promise<Answer | undefined>;
}

/** Lets an action stop for a question, and then go on and fail where it began. */
export function useAsking(): Asking {
  const [question, setQuestion] = useState<ReactNode>();
  return {
    question,
    ask: (draw) =>
      new Promise((resolve) => {
        setQuestion(
          draw((given) => {
            setQuestion(undefined);
            resolve(given);
          }),
        );
      }),
  };
}
