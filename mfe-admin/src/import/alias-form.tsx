import type { Alias, AliasQuestion } from "@quiniela/importers/portable";
import { SelectField } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { StepForm } from "./step-form";

interface AliasFormProps {
  readonly questions: readonly AliasQuestion[];
  /** A new team is given as an alias of itself. */
  readonly onConfirm: (aliases: readonly Alias[]) => void;
}

/** Asks which of the season's teams each unknown spelling means. */
export function AliasForm({ questions, onConfirm }: AliasFormProps): ReactNode {
  const t = useT();
  const [picked, setPicked] = useState<ReadonlyMap<string, string>>(new Map());
  const [isTried, setTried] = useState(false);
  const rows = questions.map((question) => ({
    ...question,
    name: picked.get(question.spelling) ?? question.suggestion ?? (question.likely ? "" : question.spelling),
  }));
  const isShared = (name: string) => name !== "" && rows.filter((row) => row.name === name).length > 1;

  return (
    <StepForm
      title={t("aliases.title")}
      note={t("aliases.why")}
      submitLabel={t("aliases.confirm")}
      onSubmit={() => {
        setTried(true);
        if (rows.every(({ name }) => name && !isShared(name)))
          onConfirm(rows.map(({ spelling, name }) => ({ spelling, name })));
      }}
    >
      {rows.map(({ spelling, candidates, likely, name }) => (
        <SelectField
          key={spelling}
          label={spelling}
          value={name}
          hint={likely && t("aliases.likely", { team: likely })}
          error={
            isShared(name) ? t("aliases.shared") : isTried && !name ? t("questions.unanswered") : undefined
          }
          options={[
            ...new Set([...(likely ? ["", likely] : []), spelling, ...[...candidates, name].sort()]),
          ].map((value) => ({
            value,
            label: value === spelling ? t("aliases.newTeam") : value || t("preview.chooseType"),
          }))}
          onChange={(value) => setPicked(new Map(picked).set(spelling, value))}
        />
      ))}
    </StepForm>
  );
}
