import { type ReactNode, useRef, useState } from "react";
import { Button } from "../components/button";
import { Callout } from "../components/callout";
import { hasLoopback } from "../reachable-link";
import { useCommonT } from "../texts/translator-context";
import styles from "./copy-field.module.css";
import { Field } from "./field";

interface CopyFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly text: string;
}

/** A text to paste elsewhere. It says how the copy went in place, since a toast would be behind a dialog. */
export function CopyField({ label, hint, text }: CopyFieldProps): ReactNode {
  const t = useCommonT();
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; outcome: "copied" | "copyByHand" }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "copied" });
    } catch {
      // A pool served over plain HTTP has no clipboard.
      box.current?.select();
      setLast({ text, outcome: "copyByHand" });
    }
  }

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className={styles.copy}>
          <textarea {...control} ref={box} readOnly value={text} />
          <Button aria-label={`${t("common.copy")}: ${label}`} onClick={() => void copy()}>
            {t("common.copy")}
          </Button>
          <output>{last?.text === text && t(`common.${last.outcome}`)}</output>
          {hasLoopback(text) && <Callout tone="warning">{t("common.localAddress")}</Callout>}
        </div>
      )}
    </Field>
  );
}
