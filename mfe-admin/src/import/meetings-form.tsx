import { formatMatch, formatScore } from "@quiniela/game-ui";
import type { Choices, MeetingQuestion } from "@quiniela/importers/portable";
import { SelectField, useFormats, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { StepForm } from "./step-form";

interface MeetingsFormProps {
  readonly questions: readonly MeetingQuestion[];
  readonly onConfirm: (meetings: Choices["meetings"]) => void;
}

/** Asks which of two teams' meetings each result is for. */
export function MeetingsForm({ questions, onConfirm }: MeetingsFormProps): ReactNode {
  const t = useT();
  const { shortDate } = useFormats();
  const jornadaName = useJornadaName();
  const [picked, setPicked] = useState<ReadonlyMap<string, string>>(new Map());
  const [isTried, setTried] = useState(false);
  const rows = questions.map((question) => {
    const { meetings, score, chosen = "" } = question;
    const line = [...meetings.slice(0, 1).map(({ match }) => formatMatch(match)), formatScore(score)].join(
      " ",
    );
    return { ...question, line, id: picked.get(line) ?? chosen };
  });
  const isOpen = (id: string) => id === "" || rows.filter((row) => row.id === id).length > 1;

  function submit(): void {
    setTried(true);
    if (!rows.some(({ id }) => isOpen(id)))
      onConfirm(Object.fromEntries(rows.map(({ id, score }) => [id, score])));
  }

  return (
    <StepForm
      title={t("meetings.title")}
      note={t("meetings.why")}
      submitLabel={t("questions.submit")}
      onSubmit={submit}
    >
      {rows.map(({ line, id, meetings }) => (
        <SelectField
          key={line}
          label={line}
          value={id}
          error={isTried && isOpen(id) ? t("meetings.open") : undefined}
          options={[
            { value: "", label: t("preview.chooseType") },
            ...meetings.map(({ match, jornada }) => ({
              value: match.id,
              label: [
                jornadaName(jornada),
                shortDate(match.kickoff ?? jornada.date),
                match.result && formatScore(match.result),
              ]
                .filter(Boolean)
                .join(" · "),
            })),
          ]}
          onChange={(value) => setPicked(new Map(picked).set(line, value))}
        />
      ))}
    </StepForm>
  );
}
