import { Button, Callout, ErrorCallout, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";
import { isStale } from "../commands/write";
import { useT } from "../texts";
import styles from "./apply-bar.module.css";

interface ApplyBarProps {
  readonly hasWork: boolean;
  /** How many doubtful scores it would leave out. */
  readonly unconfirmed: number;
  readonly onApply: () => Promise<void>;
}

/** The button that applies a preview, and why it failed. Both stay in sight however long the preview is. */
export function ApplyBar({ hasWork, unconfirmed, onApply }: ApplyBarProps): ReactNode {
  const t = useT();
  const apply = useAction(onApply);
  return (
    <div className={styles.bar}>
      {isStale(apply.error) ? (
        <Callout tone="error">{t("preview.stale")}</Callout>
      ) : (
        <ErrorCallout what={t("preview.failed")} error={apply.error} />
      )}
      {unconfirmed > 0 && (
        <Callout tone="warning">{t("preview.unconfirmed", { count: unconfirmed })}</Callout>
      )}
      <Button variant="primary" isBusy={apply.isPending} disabled={!hasWork} onClick={() => apply.run()}>
        {t("preview.apply")}
      </Button>
    </div>
  );
}
