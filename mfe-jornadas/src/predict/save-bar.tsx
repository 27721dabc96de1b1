import { Button, classNames, Icon, icons } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./save-bar.module.css";

interface SaveBarProps {
  /** How many matches have typing that the server has not confirmed. */
  readonly unsaved: number;
  /** How many have no stored pick. */
  readonly missing: number;
  readonly isSaving: boolean;
  /** What has gone wrong, if anything. */
  readonly children?: ReactNode;
}

/** Stays in reach at the bottom of the screen for as long as its form is in view. */
export function SaveBar({ unsaved, missing, isSaving, children }: SaveBarProps): ReactNode {
  const t = useT();
  const isComplete = unsaved === 0 && missing === 0;

  function status(): string {
    if (isSaving) return t("form.saving");
    if (unsaved > 0) return t("form.unsaved", { count: unsaved });
    return isComplete ? t("form.allSaved") : t("form.missing", { count: missing });
  }

  return (
    <div className={styles.bar}>
      <div className={styles.problems}>{children}</div>
      <p className={classNames(styles.status, isComplete && styles.complete)}>
        {isComplete && <Icon path={icons.check} size={18} />}
        {status()}
      </p>
      <Button type="submit" variant="primary">
        {t("form.submit")}
      </Button>
    </div>
  );
}
