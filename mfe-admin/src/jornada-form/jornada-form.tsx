import type { JornadaDraft } from "@quiniela/domain";
import {
  Button,
  Callout,
  ErrorCallout,
  Form,
  FormActions,
  SelectField,
  TextField,
  useAction,
  useFormErrors,
  useNow,
  useSeason,
  useTypeLabel,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { DeadlineField } from "./deadline-field";
import styles from "./jornada-form.module.css";
import { MatchList } from "./match-list";
import { readJornada, type TypedJornada } from "./typed-jornada";

const FIELDS = ["name", "type", "date", "teamA", "teamB", "kickoff"];

interface JornadaFormProps {
  readonly value: TypedJornada;
  /** The jornada has closed already, so its date no longer decides anything. */
  readonly isClosed?: boolean;
  readonly submitLabel: string;
  /** What failed, said before the reason if `onSubmit` rejects. */
  readonly failure: string;
  readonly onChange: (value: TypedJornada) => void;
  readonly onSubmit: (draft: JornadaDraft) => Promise<void>;
  readonly onCancel: () => void;
  /** What must be read before submitting. */
  readonly children?: ReactNode;
}

export function JornadaForm({
  value,
  isClosed,
  submitLabel,
  failure,
  onChange,
  onSubmit,
  onCancel,
  children,
}: JornadaFormProps): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const { types } = useSeason().ruleset;
  const now = useNow(10_000);
  const [submitted, setSubmitted] = useState<TypedJornada>();
  const submit = useAction(async () => {
    setSubmitted(value);
    await onSubmit(readJornada(value, types));
  });
  // A refusal names a match by its place, which the next change may give to another.
  const error = submitted === value ? submit.error : undefined;
  const { formRef, errorAt, unplaced } = useFormErrors(error, FIELDS);

  return (
    <Form ref={formRef} onSubmit={submit.run}>
      <div className={styles.pair}>
        <TextField
          label={t("form.name")}
          autoComplete="off"
          value={value.name}
          error={errorAt("name")}
          onChange={(name) => onChange({ ...value, name })}
        />
        <SelectField
          label={t("form.type")}
          value={value.type}
          options={types.map((type) => ({ value: type, label: typeLabel(type) }))}
          error={errorAt("type")}
          onChange={(type) => onChange({ ...value, type })}
        />
      </div>
      <DeadlineField
        value={value.date}
        error={errorAt("date")}
        onChange={(date) => onChange({ ...value, date })}
      />
      <output className={styles.notice}>
        {!isClosed && Date.parse(value.date.instant) <= now && (
          <Callout tone="warning">{t("form.pastDate")}</Callout>
        )}
        {isClosed && Date.parse(value.date.instant) > now && <Callout>{t("form.staysClosed")}</Callout>}
      </output>
      <MatchList
        matches={value.matches}
        deadline={value.date}
        errorAt={errorAt}
        onChange={(matches) => onChange({ ...value, matches })}
      />
      <ErrorCallout what={failure} error={unplaced} />
      {children}
      <FormActions>
        <Button onClick={onCancel}>{t("common.cancel")}</Button>
        <Button type="submit" variant="primary" isBusy={submit.isPending}>
          {submitLabel}
        </Button>
      </FormActions>
    </Form>
  );
}
