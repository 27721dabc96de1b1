import { DEFAULT_IDENTITY } from "@quiniela/identity";
import { FieldGroup } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import { useT } from "../texts";
import styles from "./accent-field.module.css";

const SUGGESTED = [
  ["blue", DEFAULT_IDENTITY.accent],
  ["green", "#0b6b4a"],
  ["teal", "#00697d"],
  ["purple", "#6b35c8"],
  ["pink", "#b4237a"],
  ["red", "#a51c30"],
  ["orange", "#e06a00"],
  ["grey", "#3f4a5c"],
] as const;

interface AccentFieldProps {
  readonly value: string;
  readonly onChange: (accent: string) => void;
}

export function AccentField({ value, onChange }: AccentFieldProps): ReactNode {
  const t = useT();
  const id = useId();
  const isOther = SUGGESTED.every(([, accent]) => accent !== value);
  return (
    <FieldGroup label={t("identity.accent")} hint={t("identity.accentHint")}>
      <div className={styles.swatches}>
        {SUGGESTED.map(([colour, accent]) => (
          <input
            key={colour}
            type="radio"
            name={id}
            aria-label={t(`colour.${colour}`)}
            style={{ background: accent }}
            checked={accent === value}
            onChange={() => onChange(accent)}
          />
        ))}
        <label
          className={styles.other}
          style={isOther ? { background: value } : undefined}
          data-chosen={isOther}
        >
          <input
            type="color"
            aria-label={t("colour.other")}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
        </label>
      </div>
    </FieldGroup>
  );
}
