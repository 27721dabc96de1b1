import type { Season } from "@quiniela/domain";
import {
  type Answers,
  type Choices,
  carryChoices,
  ImportError,
  type ImportTarget,
  type Layouts,
  type ReadJornada,
} from "@quiniela/importers/portable";
import { useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { LeftOut } from "./columns/left-out";
import { useTableAnswers } from "./columns/use-table-answers";
import { FixtureColumns } from "./fixture-columns";
import { ReadFailure } from "./problems";
import { QuestionsForm } from "./questions-form";
import { ReadingProgress } from "./reader/reading-progress";
import type { StartReader } from "./reader/start-worker";
import { useReader } from "./reader/use-reader";
import { ReadingSteps } from "./reading-steps";
import type { Given } from "./source-box";

interface ImportStepsProps {
  readonly given: Given;
  readonly minutes: Season["minutes"];
  readonly target: ImportTarget;
  readonly onRemember: (layouts: Layouts) => void;
  readonly onApply: (jornadas: readonly ReadJornada[], choices: Choices) => Promise<void>;
  /** A worker, unless it is given. */
  readonly startReader?: StartReader;
}

/** From a source to its preview. A step is shown only if there is something to ask, and answers outlast an edit. */
export function ImportSteps({
  given: { content },
  minutes,
  target,
  onRemember,
  onApply,
  startReader,
}: ImportStepsProps): ReactNode {
  const { language } = useTranslator();
  const asking = useTableAnswers(target.layouts, onRemember);
  const [answers, setAnswers] = useState<Answers>({});
  const [chosen, setChosen] = useState<{ choices: Choices; about: readonly ReadJornada[] }>({
    choices: {},
    about: [],
  });
  const fileName = typeof content === "string" ? undefined : content.name;
  const season = target.jornadas.map(({ date }) => ({ date }));
  const reader = useReader(
    "fixtures",
    content,
    { minutes, language, fileName, season, ...answers, ...asking.answers },
    startReader,
  );
  const { reading, error } = reader;
  const account = error instanceof ImportError ? error.account : reading?.account;

  if (reader.isCancelled || reader.version === 0) return <ReadingProgress reader={reader} />;
  const hasTables = account !== undefined && account.tables.length + account.sheets.length > 0;
  if (hasTables && (asking.isAsking(account) || !reading)) {
    return <FixtureColumns account={account} asking={asking} reader={reader} />;
  }
  if (!reading) return <ReadFailure error={error} />;
  if (reading.questions.length > 0) {
    return (
      <QuestionsForm questions={reading.questions} onAnswer={(more) => setAnswers({ ...answers, ...more })} />
    );
  }

  return (
    <ReadingSteps
      reading={reading}
      version={reader.version}
      isBusy={reader.isBusy}
      target={target}
      minutes={minutes}
      choices={carryChoices(chosen.choices, chosen.about, reading.jornadas)}
      leftOut={<LeftOut account={account} onReview={asking.open} />}
      onChoose={(choices) => setChosen({ choices, about: reading.jornadas })}
      onReviewDates={Object.keys(answers).length > 0 ? () => setAnswers({}) : undefined}
      onApply={onApply}
    />
  );
}
