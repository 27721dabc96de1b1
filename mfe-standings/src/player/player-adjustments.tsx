import { Card, formatSigned, Note, ScoreText, useFormats, useHost, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./player.module.css";
import { useT } from "./texts";

/** The points in a player's total that no match paid, and why. */
export function PlayerAdjustments({ playerId }: { readonly playerId: string }): ReactNode {
  const t = useT();
  const { shortDate } = useFormats();
  const own = useStore(useHost().pool.adjustments).filter(({ points }) => points[playerId]);
  if (own.length === 0) return null;
  return (
    <Card>
      <h2>{t("player.adjustments")}</h2>
      <ul className={styles.adjustments} aria-label={t("player.adjustments")}>
        {own.map(({ id, reason, at, points }) => (
          <li key={id}>
            <div>
              <bdi>{reason}</bdi>
              <Note>{shortDate(at)}</Note>
            </div>
            <ScoreText>{formatSigned(points[playerId] ?? 0)}</ScoreText>
          </li>
        ))}
      </ul>
      <Note>{t("player.adjusted")}</Note>
    </Card>
  );
}
