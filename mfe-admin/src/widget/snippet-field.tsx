import { Button, Field, useHost } from "@quiniela/ui";
import { type ReactNode, useRef } from "react";
import { useT } from "../texts";
import styles from "./widget.module.css";

export function SnippetField({
  kind,
  text,
}: {
  readonly kind: "script" | "frame" | "link";
  readonly text: string;
}): ReactNode {
  const t = useT();
  const { notify } = useHost();
  const box = useRef<HTMLTextAreaElement>(null);
  const label = t(`widget.${kind}`);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notify({ tone: "success", text: t("widget.copied") });
    } catch {
      // A pool served over plain HTTP has no clipboard.
      box.current?.select();
      notify({ tone: "error", text: t("widget.copyByHand") });
    }
  }

  return (
    <Field label={label} hint={t(`widget.${kind}.hint`)}>
      {(control) => (
        <div className={styles.snippet}>
          <textarea {...control} ref={box} readOnly value={text} />
          <Button aria-label={t("widget.copyWhat", { what: label })} onClick={() => void copy()}>
            {t("widget.copy")}
          </Button>
        </div>
      )}
    </Field>
  );
}
