import { LANGUAGE_NAMES, LANGUAGES } from "@quiniela/domain";
import { DEFAULT_IDENTITY, type Identity, type IdentityChanges } from "@quiniela/identity";
import { type ErrorAt, SelectField, TextField } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { AccentField } from "./accent-field";
import { IdentityPreview } from "./identity-preview";

interface IdentityFieldsProps {
  readonly value: Identity;
  readonly errorAt: ErrorAt<"name">;
  readonly onChange: (changes: IdentityChanges) => void;
}

/** A pool's name, colour and first language, under a preview of them. */
export function IdentityFields({ value, errorAt, onChange }: IdentityFieldsProps): ReactNode {
  const t = useT();
  return (
    <>
      <IdentityPreview identity={value} />
      <TextField
        label={t("identity.name")}
        autoComplete="off"
        value={value.name}
        error={errorAt("name")}
        onFocus={({ target }) => value.name === DEFAULT_IDENTITY.name && target.select()}
        onChange={(name) => onChange({ name })}
      />
      <AccentField value={value.accent} onChange={(accent) => onChange({ accent })} />
      <SelectField
        label={t("identity.language")}
        hint={t("identity.languageHint")}
        value={value.language}
        options={[
          ...LANGUAGES.map((language) => ({ value: language, label: LANGUAGE_NAMES[language] })),
          { value: "browser", label: t("identity.browser") },
        ]}
        onChange={(language) => onChange({ language })}
      />
    </>
  );
}
