import { type ErrorAt, Note, TextField, useTypeLabel } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./expected-matches-fields.module.css";

interface ExpectedMatchesFieldsProps {
  /** Each type, and what is in its box. */
  readonly counts: readonly (readonly [type: string, text: string])[];
  readonly errorAt: ErrorAt;
  readonly onChange: (type: string, text: string) => void;
}

export function ExpectedMatchesFields({ counts, errorAt, onChange }: ExpectedMatchesFieldsProps): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  return (
    <fieldset className={styles.counts}>
      <legend>{t("season.expected")}</legend>
      <Note>{t("season.expectedHint")}</Note>
      {counts.map(([type, text]) => (
        <TextField
          key={type}
          label={typeLabel(type)}
          inputMode="numeric"
          autoComplete="off"
          value={text}
          error={errorAt(`expectedMatches.${type}`)}
          onChange={(typed) => onChange(type, typed)}
        />
      ))}
    </fieldset>
  );
}
