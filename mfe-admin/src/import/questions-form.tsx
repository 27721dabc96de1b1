import type { Answers, Question } from "@quiniela/importers/portable";
import { SelectField } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { StepForm } from "./step-form";

interface QuestionsFormProps {
  readonly questions: readonly Question[];
  readonly onAnswer: (answers: Answers) => void;
}

/** The answers to what no competition has. None is filled in, since either may be right. */
const ODDITIES = {
  oddYear: ["moved", "written"],
  longRound: ["apart", "together"],
  oddRounds: ["turns", "written"],
} as const;

/** Asks what a source's dates and rounds leave unsaid. */
export function QuestionsForm({ questions, onAnswer }: QuestionsFormProps): ReactNode {
  const t = useT();
  const [picked, setPicked] = useState<Answers>({});
  const [isTried, setTried] = useState(false);
  const answers: Answers = Object.fromEntries(
    questions.map(({ code, assumed }) => [code, picked[code] ?? (code in ODDITIES ? undefined : assumed)]),
  );
  const isOfRounds = questions.some(({ code }) => code === "longRound" || code === "oddRounds");

  function optionsOf({ code, assumed }: Question): { value: string; label: string }[] {
    if (code === "zone") return zones(assumed).map((value) => ({ value, label: value.replaceAll("_", " ") }));
    if (code === "year")
      return [-3, -2, -1, 0, 1]
        .map((step) => String(assumed + step))
        .map((value) => ({ value, label: value }));
    const values = code === "dateOrder" ? (["day-first", "month-first"] as const) : ODDITIES[code];
    const options = values.map((value) => ({ value, label: t(`questions.${value}`) }));
    return answers[code] ? options : [{ value: "", label: t("preview.chooseType") }, ...options];
  }

  function submit(): void {
    const isComplete = Object.values(answers).every(Boolean);
    setTried(!isComplete);
    if (isComplete) onAnswer(answers);
  }

  return (
    <StepForm
      title={t(isOfRounds ? "questions.roundsTitle" : "questions.title")}
      note={t("questions.why")}
      submitLabel={t("questions.submit")}
      onSubmit={submit}
    >
      {questions.map((question) => {
        const { code, text, detail = "" } = question;
        return (
          <SelectField
            key={code}
            label={t(`questions.${code}`)}
            hint={t(`questions.${code}Hint`, { text, detail })}
            error={isTried && !answers[code] ? t("questions.unanswered") : undefined}
            value={String(answers[code] ?? "")}
            options={optionsOf(question)}
            onChange={(value) => setPicked({ ...picked, [code]: code === "year" ? Number(value) : value })}
          />
        );
      })}
    </StepForm>
  );
}

function zones(assumed: string): string[] {
  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return [...new Set([assumed, own, "UTC", ...Intl.supportedValuesOf("timeZone")])];
}
