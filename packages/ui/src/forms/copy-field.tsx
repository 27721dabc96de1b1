import { type ReactNode, useRef, useState } from "react";
import { Button } from "../components/button";
import { Callout } from "../components/callout";
import { Icon } from "../components/icon";
import { offerToShare } from "../offer-to-share";
import { hasLoopback } from "../reachable-link";
import { useCommonT } from "../texts/translator-context";
import styles from "./copy-field.module.css";
import { Field } from "./field";

const SHARE = "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8";

interface CopyFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly text: string;
  /** For a text that is meant for a chat: what Share sends. A device with no share sheet gets only Copy. */
  readonly share?: ShareData;
}

/** A text to paste elsewhere. It says how the copy went in place, since a toast would be behind a dialog. */
export function CopyField({ label, hint, text, share }: CopyFieldProps): ReactNode {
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
          {share && "share" in navigator && (
            <Button
              variant="primary"
              aria-label={`${t("common.share")}: ${label}`}
              onClick={() => void offerToShare(share).then((isOffered) => (isOffered ? undefined : copy()))}
            >
              <Icon path={SHARE} />
              {t("common.share")}
            </Button>
          )}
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
