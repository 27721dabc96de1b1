import { Button, Icon, icons } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./save-bar.module.css";

interface SaveBarProps {
  /** How many choices the server has not confirmed. */
  readonly unsaved: number;
  /** How many matches have no stored pick. */
  readonly missing: number;
  readonly hasJokerLeft?: boolean;
  readonly isSaving: boolean;
  /** What has gone wrong, if anything. */
  readonly children?: ReactNode;
}

/** Stays in reach at the bottom of the screen for as long as its form is in view. */
export function SaveBar({ unsaved, missing, hasJokerLeft, isSaving, children }: SaveBarProps): ReactNode {
  const t = useT();

  function status(): ReactNode {
    if (isSaving) return t("form.saving");
    if (unsaved > 0) return t("form.unsaved", { count: unsaved });
    if (missing > 0) return t("form.missing", { count: missing });
    return (
      <>
        <strong>
          <Icon path={icons.check} size={16} />
          {t("form.allSaved")}
        </strong>{" "}
        {hasJokerLeft && t("joker.toPlay")}
      </>
    );
  }

  return (
    <div className={styles.bar} data-save-bar>
      <div className={styles.problems}>{children}</div>
      <p className={styles.status}>{status()}</p>
      <Button
        type="submit"
        variant={unsaved > 0 ? "primary" : "secondary"}
        className={unsaved > 0 ? undefined : styles.idle}
      >
        {t("form.submit")}
      </Button>
    </div>
  );
}
