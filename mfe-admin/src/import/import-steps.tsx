import type { Season } from "@quiniela/domain";
import {
  type Answers,
  type Choices,
  type ImportTarget,
  type ReadJornada,
} from "@quiniela/importers/portable";
import { Loading, useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { ReadFailure } from "./problems";
import { QuestionsForm } from "./questions-form";
import { ReadingSteps } from "./reading-steps";
import type { Given } from "./source-box";
import { useReading } from "./use-reading";

interface ImportStepsProps {
  readonly given: Given;
  readonly minutes: Season["minutes"];
  readonly target: ImportTarget;
  readonly onApply: (jornadas: readonly ReadJornada[], choices: Choices) => Promise<void>;
}

/** From a source to its preview. A step is shown only if there is something to ask. */
export function ImportSteps({ given, minutes, target, onApply }: ImportStepsProps): ReactNode {
  const { language } = useTranslator();
  const [answers, setAnswers] = useState<Answers>({});
  const [choices, setChoices] = useState<Choices>({});
  const { reading, error } = useReading(given.content, { minutes, language }, answers);

  function reviewDates(): void {
    setAnswers({});
    // Other dates can reorder the matches, by which the other choices are keyed.
    setChoices({ aliases: choices.aliases, shortNames: choices.shortNames });
  }

  if (error) return <ReadFailure error={error} />;
  if (!reading) return <Loading />;
  if (reading.questions.length > 0) {
    return (
      <QuestionsForm questions={reading.questions} onAnswer={(more) => setAnswers({ ...answers, ...more })} />
    );
  }

  return (
    <ReadingSteps
      reading={reading}
      target={target}
      minutes={minutes}
      choices={choices}
      onChoose={setChoices}
      onReviewDates={Object.keys(answers).length > 0 ? reviewDates : undefined}
      onApply={onApply}
    />
  );
}
