import type { Jornada, JornadaDraft } from "@quiniela/domain";
import { useSeason } from "@quiniela/host";
import {
  Button,
  ErrorCallout,
  Form,
  FormActions,
  SelectField,
  TextField,
  useAction,
  useFormErrors,
  useTypeLabel,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { EarlyMatchesOffer } from "../by-match/early-matches-offer";
import { useT } from "../texts";
import { ClosingNotices } from "./closing-notices";
import { DeadlineField } from "./deadline-field";
import styles from "./jornada-form.module.css";
import { MatchList } from "./match-list";
import { readJornada, type TypedJornada, timedMatches } from "./typed-jornada";

const FIELDS = ["name", "type", "date", "teamA", "teamB", "kickoff"];

interface JornadaFormProps {
  readonly value: TypedJornada;
  /** Missing while the jornada is new. */
  readonly stored?: Jornada;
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
  stored,
  submitLabel,
  failure,
  onChange,
  onSubmit,
  onCancel,
  children,
}: JornadaFormProps): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const season = useSeason();
  const { types } = season.ruleset;
  const { lock } = stored ?? season;
  const [submitted, setSubmitted] = useState<TypedJornada>();
  const submit = useAction(async () => {
    setSubmitted(value);
    await onSubmit(readJornada(value, types, lock));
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
        lock={lock}
        value={value.date}
        error={errorAt("date")}
        onChange={(date) => onChange({ ...value, date })}
      />
      <output className={styles.notice}>
        <ClosingNotices value={value} lock={lock} stored={stored} />
      </output>
      <MatchList
        matches={value.matches}
        deadline={value.date}
        errorAt={errorAt}
        onChange={(matches) => onChange({ ...value, matches })}
      />
      {!stored?.isClosed && (
        <EarlyMatchesOffer jornadas={[{ name: value.name, matches: timedMatches(value) }]} />
      )}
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
