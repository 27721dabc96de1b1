import { type ReactNode, useId } from "react";
import { useCommonT } from "../texts/translator-context";
import { IconButton } from "./button";
import styles from "./dialog.module.css";
import { close } from "./icons";
import { useModal } from "./use-modal";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal that is open for as long as it is mounted. A stray tap outside it does not lose what was typed. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const t = useCommonT();
  const titleId = useId();
  const ref = useModal();

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== ref.current || !event.cancelable) return;
        event.preventDefault();
        onClose();
      }}
      onClose={(event) => {
        if (event.target !== ref.current || ref.current.open) return;
        // A browser may close it with no way to refuse, as on a second Escape, and its owner may want to ask first.
        ref.current.showModal();
        onClose();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      <div className={styles.body}>{children}</div>
      <IconButton
        variant="quiet"
        className={styles.close}
        icon={close}
        label={t("common.close")}
        onClick={onClose}
      />
    </dialog>
  );
}
