import type { Answers, Question } from "@quiniela/importers/portable";
import { SelectField } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { StepForm } from "./step-form";

interface QuestionsFormProps {
  readonly questions: readonly Question[];
  readonly onAnswer: (answers: Answers) => void;
}

/** Asks what a source's dates leave unsaid, with the likeliest answer filled in. */
export function QuestionsForm({ questions, onAnswer }: QuestionsFormProps): ReactNode {
  const t = useT();
  const [picked, setPicked] = useState<Answers>({});
  const answers: Answers = {
    ...Object.fromEntries(questions.map(({ code, assumed }) => [code, assumed])),
    ...picked,
  };

  function optionsOf({ code, assumed }: Question): { value: string; label: string }[] {
    if (code === "dateOrder") {
      return (["day-first", "month-first"] as const).map((value) => ({
        value,
        label: t(`questions.${value}`),
      }));
    }
    const values =
      code === "zone" ? zones(assumed) : [-3, -2, -1, 0, 1].map((step) => String(assumed + step));
    return values.map((value) => ({ value, label: value.replaceAll("_", " ") }));
  }

  return (
    <StepForm
      title={t("questions.title")}
      note={t("questions.why")}
      submitLabel={t("questions.submit")}
      onSubmit={() => onAnswer(answers)}
    >
      {questions.map((question) => {
        const { code, text } = question;
        return (
          <SelectField
            key={code}
            label={t(`questions.${code}`)}
            hint={t(`questions.${code}Hint`, { text })}
            value={String(answers[code])}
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
