import { Field } from "@quiniela/ui";
import type { ComponentProps, ReactNode } from "react";

interface ParagraphsFieldProps extends Omit<ComponentProps<typeof Field>, "children"> {
  readonly rows: number;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function ParagraphsField({ rows, value, onChange, ...field }: ParagraphsFieldProps): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          {...control}
          rows={rows}
          style={{ resize: "vertical" }}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
