import { ScoringBoundary } from "@quiniela/game-ui";
import { Button, Dialog, FormActions, Note, onDemand } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "../dialog-bar.module.css";
import { useT } from "../texts";
import type { Foresight } from "./foresee-moves";

const MovesReplay = onDemand(() => import("../scoring/moves-replay"));

interface PointsQuestionProps extends Foresight {
  readonly confirmLabel: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Who gains and who loses by a change. It can be answered before the rest of the season has loaded. */
export function PointsQuestion({
  confirmLabel,
  onConfirm,
  onClose,
  ...foresight
}: PointsQuestionProps): ReactNode {
  const t = useT();
  const moves = Object.values(foresight.moves);
  const gaining = moves.filter((points) => points > 0).length;
  const losing = moves.length - gaining;

  return (
    <Dialog title={t("moves.title")} onClose={onClose}>
      <p>
        {gaining > 0 && t("moves.gain", { count: gaining })}{" "}
        {losing > 0 && t("moves.lose", { count: losing })}
      </p>
      <Note>{t("moves.told")}</Note>
      <ScoringBoundary>
        <MovesReplay {...foresight} />
      </ScoringBoundary>
      <div className={styles.bar}>
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button variant="primary" onClick={onConfirm}>
            {confirmLabel}
          </Button>
        </FormActions>
      </div>
    </Dialog>
  );
}
