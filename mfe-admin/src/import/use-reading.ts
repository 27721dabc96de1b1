import {
  type Answers,
  MAX_FIXTURES_BYTES,
  type Reading,
  type ReadSettings,
} from "@quiniela/importers/portable";
import { useEffect, useState } from "react";

/** Long enough that a line is not found fault with while it is being typed. */
const TYPING_PAUSE = 400;

interface Outcome {
  readonly answers?: Answers;
  readonly reading?: Reading;
  readonly error?: unknown;
}

/** Reads a file or a text in the browser. It has neither a `reading` nor an `error` until that is done. */
export function useReading(
  content: File | string,
  { minutes, language }: ReadSettings,
  answers: Answers,
): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({});

  useEffect(() => {
    let isWanted = true;
    const start = () =>
      void read(content, { minutes, language, ...answers }).then(
        (reading) => isWanted && setOutcome({ answers, reading }),
        (error: unknown) => isWanted && setOutcome({ answers, error }),
      );
    const timer = setTimeout(start, typeof content === "string" ? TYPING_PAUSE : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [content, minutes, language, answers]);

  return outcome.answers === answers ? outcome : {};
}

async function read(content: File | string, options: ReadSettings & Answers): Promise<Reading> {
  const { readFixtures } = await import("@quiniela/importers");
  if (typeof content === "string") return readFixtures(content, options);
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = new Uint8Array(await content.slice(0, MAX_FIXTURES_BYTES + 1).arrayBuffer());
  return readFixtures(bytes, { ...options, fileName: content.name });
}
