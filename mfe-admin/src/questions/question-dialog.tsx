import { parseQuestion, QUESTION_FIELDS, type QuestionDraft, Refusal, teamsIn } from "@quiniela/domain";
import { useHost, useJornadas } from "@quiniela/host";
import {
  Button,
  Callout,
  ErrorCallout,
  Field,
  Form,
  FormActions,
  TextField,
  useAction,
  useFormErrors,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { TimeField } from "../jornada-form/time-field";
import { timeFromInstant } from "../jornada-form/typed-time";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";
import styles from "./questions.module.css";

interface QuestionDialogProps {
  readonly title: string;
  readonly initial: Omit<QuestionDraft, "date"> & Partial<QuestionDraft>;
  /** Its deadline no longer matters. */
  readonly isClosed?: boolean;
  /** What an edit does to the answers that there may be. */
  readonly caution?: string;
  /** Has the last word before a draft is saved. */
  readonly confirm?: (draft: QuestionDraft) => Promise<boolean>;
  readonly onSave: (draft: QuestionDraft) => Promise<void>;
  readonly onClose: () => void;
}

const wholeIn = (text: string) => (/^\d+$/.test(text.trim()) ? Number(text) : Number.NaN);

export function QuestionDialog(props: QuestionDialogProps): ReactNode {
  const { title, initial, isClosed, caution, confirm, onSave, onClose } = props;
  const t = useT();
  const { now } = useHost().pool;
  const teams = teamsIn(useJornadas());
  const [start] = useState({
    text: initial.text,
    options: initial.options.join("\n"),
    count: String(initial.count),
    points: String(initial.points),
    date: timeFromInstant(initial.date),
  });
  const [typed, setTyped] = useState(start);
  const set = (change: Partial<typeof start>) => setTyped({ ...typed, ...change });
  const options = typed.options.split("\n").filter((line) => line.trim());

  const save = useAction(async () => {
    const [count, points] = [wholeIn(typed.count), wholeIn(typed.points)];
    const draft = parseQuestion({ text: typed.text, options, count, points, date: typed.date.instant });
    // A slip in the year would close it for good.
    if (!isClosed && Date.parse(draft.date) <= now()) throw new Refusal("invalid_date", { field: "date" });
    if (confirm && !(await confirm(draft))) return;
    await onSave(draft);
    onClose();
  });
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, QUESTION_FIELDS);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");

  return (
    <TypingDialog title={title} hasTyping={typed !== start} onClose={onClose}>
      <Form ref={formRef} onSubmit={save.run}>
        <TextField
          label={t("question.text")}
          autoComplete="off"
          value={typed.text}
          error={errorAt("text")}
          onChange={(text) => set({ text })}
        />
        <div className={styles.options}>
          <Field
            label={t("question.options")}
            hint={
              options.length > 0 ? t("question.listed", { count: options.length }) : t("question.freeText")
            }
            error={errorAt("options")}
          >
            {(control) => (
              <textarea
                {...control}
                rows={4}
                value={typed.options}
                onChange={(event) => set({ options: event.target.value })}
              />
            )}
          </Field>
          {options.length > 0 ? (
            <Button variant="quiet" onClick={() => set({ options: "" })}>
              {t("question.useFreeText")}
            </Button>
          ) : (
            teams.length > 0 && (
              <Button variant="quiet" onClick={() => set({ options: teams.join("\n") })}>
                {t("question.useTeams")}
              </Button>
            )
          )}
        </div>
        <div className={styles.pair}>
          {(["count", "points"] as const).map((field) => (
            <TextField
              key={field}
              label={t(`question.${field}`)}
              inputMode="numeric"
              autoComplete="off"
              value={typed[field]}
              error={errorAt(field)}
              onChange={(text) => set({ [field]: text })}
            />
          ))}
        </div>
        {!isClosed && (
          <TimeField
            label={t("form.date")}
            hint={t("question.dateHint", { zone })}
            value={typed.date}
            error={errorAt("date") && t("question.futureDate")}
            onChange={(date) => set({ date })}
          />
        )}
        {caution && <Callout>{caution}</Callout>}
        <ErrorCallout what={t("question.failed")} error={unplaced} />
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("question.save")}
          </Button>
        </FormActions>
      </Form>
    </TypingDialog>
  );
}
