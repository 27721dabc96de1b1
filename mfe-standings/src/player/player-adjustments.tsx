import type { Adjustment } from "@quiniela/domain";
import { formatSigned, ScoreText } from "@quiniela/game-ui";
import { useHost, useStore } from "@quiniela/host";
import { Card, Note, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./player.module.css";
import { useT } from "./texts";

/** The points in a player's total that no match paid, and why. A question that they missed shows its zero. */
export function PlayerAdjustments({ playerId }: { readonly playerId: string }): ReactNode {
  const t = useT();
  const all = useStore(useHost().pool.adjustments);
  const questions = all.filter(({ isQuestion }) => isQuestion);
  const given = all.filter(({ isQuestion, points }) => !isQuestion && points[playerId]);
  return (
    <>
      <PointsCard title={t("player.questions")} adjustments={questions} playerId={playerId} />
      <PointsCard title={t("player.adjustments")} adjustments={given} playerId={playerId}>
        <Note>{t("player.adjusted")}</Note>
      </PointsCard>
    </>
  );
}

interface PointsCardProps {
  readonly title: string;
  readonly adjustments: readonly Adjustment[];
  readonly playerId: string;
  readonly children?: ReactNode;
}

function PointsCard({ title, adjustments, playerId, children }: PointsCardProps): ReactNode {
  const { shortDate } = useFormats();
  if (adjustments.length === 0) return null;
  return (
    <Card>
      <h2>{title}</h2>
      <ul className={styles.adjustments} aria-label={title}>
        {adjustments.map(({ id, reason, at, points }) => (
          <li key={id}>
            <div>
              <bdi>{reason}</bdi>
              <Note>{shortDate(at)}</Note>
            </div>
            <ScoreText>{points[playerId] ? formatSigned(points[playerId]) : 0}</ScoreText>
          </li>
        ))}
      </ul>
      {children}
    </Card>
  );
}
