import { parseName, type Season } from "@quiniela/domain";
import {
  Button,
  Callout,
  Card,
  ErrorCallout,
  Form,
  FormActions,
  SelectField,
  TextField,
  useAction,
} from "@quiniela/ui";
import { type ReactNode, useRef, useState } from "react";
import type { SeasonChanges } from "../commands/seasons";
import { useFieldErrors } from "../commands/use-field-errors";
import { useT } from "../texts";

interface SeasonFormProps {
  readonly season: Season;
  /** Gets only the fields that were touched. */
  readonly onSave: (changes: SeasonChanges) => Promise<void>;
}

export function SeasonForm({ season, onSave }: SeasonFormProps): ReactNode {
  const t = useT();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<SeasonChanges>({});
  const { name, minutes } = { ...season, ...typed };
  const save = useAction(async () => {
    await onSave({ ...typed, ...(typed.name !== undefined && { name: parseName(typed.name, "name") }) });
    setTyped((latest) => (latest === typed ? {} : latest));
  });
  const nameError = useFieldErrors(save.error, form)("name");

  return (
    <Card>
      <Form ref={form} onSubmit={save.run}>
        <TextField
          label={t("season.name")}
          autoComplete="off"
          value={name}
          error={nameError}
          onChange={(text) => setTyped({ ...typed, name: text })}
        />
        <SelectField
          label={t("season.minutes")}
          hint={t(`common.minutes${minutes}`)}
          value={`${minutes}`}
          options={[
            { value: "90", label: t("season.after90") },
            { value: "120", label: t("season.after120") },
          ]}
          onChange={(value) => setTyped({ ...typed, minutes: value === "90" ? 90 : 120 })}
        />
        {minutes !== season.minutes && <Callout>{t("season.resultsStay")}</Callout>}
        {!nameError && <ErrorCallout what={t("season.failed")} error={save.error} />}
        <FormActions>
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("season.submit")}
          </Button>
        </FormActions>
      </Form>
    </Card>
  );
}
