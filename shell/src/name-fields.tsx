import type { Member } from "@quiniela/domain";
import { TextField } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "./texts";

export type Names = Pick<Member, "firstName" | "lastName">;

interface NameFieldsProps {
  readonly value: Names;
  readonly errorAt: (field: keyof Names) => string | undefined;
  readonly onChange: (names: Names) => void;
}

export function NameFields({ value, errorAt, onChange }: NameFieldsProps): ReactNode {
  const t = useT();
  return (["firstName", "lastName"] as const).map((field) => (
    <TextField
      key={field}
      label={t(`field.${field}`)}
      autoComplete={field === "firstName" ? "given-name" : "family-name"}
      value={value[field]}
      error={errorAt(field)}
      onChange={(name) => onChange({ ...value, [field]: name })}
    />
  ));
}
