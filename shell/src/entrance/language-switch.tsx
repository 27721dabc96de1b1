import { LANGUAGE_NAMES, LANGUAGES, type Language } from "@quiniela/domain";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./language-switch.module.css";

export function LanguageSwitch({
  value,
  onChange,
}: {
  readonly value: Language;
  readonly onChange: (language: Language) => void;
}): ReactNode {
  const t = useT();
  return (
    <fieldset className={styles.switch} aria-label={t("field.language")}>
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === value}
          onClick={() => onChange(language)}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
    </fieldset>
  );
}
