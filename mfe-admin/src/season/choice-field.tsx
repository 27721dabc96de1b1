import { FieldGroup } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import styles from "./choice-field.module.css";

interface ChoiceFieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string; readonly meaning: string }[];
  /** Why no other option can be taken now. */
  readonly fixedBy?: string;
  readonly onChange: (value: Value) => void;
}

/** A few options, each with a sentence on what it means. */
export function ChoiceField<Value>({
  label,
  value,
  options,
  fixedBy,
  onChange,
}: ChoiceFieldProps<Value>): ReactNode {
  const id = useId();
  return (
    <FieldGroup label={label} hint={fixedBy}>
      {options.map((option, index) => (
        <label key={option.label} className={styles.choice}>
          <input
            type="radio"
            name={id}
            aria-label={option.label}
            aria-describedby={`${id}-${index}`}
            checked={option.value === value}
            disabled={fixedBy !== undefined && option.value !== value}
            onChange={() => onChange(option.value)}
          />
          <strong>{option.label}</strong>
          <span id={`${id}-${index}`}>{option.meaning}</span>
        </label>
      ))}
    </FieldGroup>
  );
}
