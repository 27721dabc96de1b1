import type { Plan } from "@quiniela/importers/portable";
import { Button, Callout, ErrorCallout, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";
import { isStale } from "../commands/write";
import type { JornadaChange } from "../point-moves/foresee-moves";
import { usePointsQuestion } from "../point-moves/use-points-question";
import { useT } from "../texts";
import styles from "./apply-bar.module.css";

interface ApplyBarProps {
  readonly plan: Plan;
  readonly hasWork: boolean;
  /** How many doubtful scores it would leave out. */
  readonly unconfirmed: number;
  readonly onApply: () => Promise<void>;
}

/** The button that applies a preview, and why it failed. Both stay in sight however long the preview is. */
export function ApplyBar({ plan, hasWork, unconfirmed, onApply }: ApplyBarProps): ReactNode {
  const t = useT();
  const points = usePointsQuestion();
  const apply = useAction(async () => {
    if (await points.confirm(changesIn(plan), t("preview.apply"))) await onApply();
  });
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
      {points.question}
    </div>
  );
}

function changesIn({ jornadas }: Plan): JornadaChange[] {
  return jornadas.flatMap(({ before, type, matches }) => {
    const kept = matches.flatMap((match) =>
      match.before ? { ...match.before, result: match.after.result, status: match.after.status } : [],
    );
    return before ? { before, after: { type: type ?? before.type, matches: kept } } : [];
  });
}
