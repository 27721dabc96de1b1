import { AdjustmentCard, Note, Stack, useHost, usePlayers, useSession, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./adjustments.module.css";

/** Under the table, the points in it that no match paid. */
export function Adjustments(): ReactNode {
  const t = useT();
  const me = useSession();
  const players = usePlayers();
  const adjustments = useStore(useHost().pool.adjustments);
  if (adjustments.length === 0 || players.status !== "ready") return null;

  return (
    <details className={styles.adjustments}>
      <summary>{t("standings.adjusted", { count: adjustments.length })}</summary>
      <Stack>
        <Note>{t("standings.adjustedBy")}</Note>
        {adjustments.map((adjustment) => (
          <AdjustmentCard key={adjustment.id} adjustment={adjustment} players={players.value} myId={me.id} />
        ))}
      </Stack>
    </details>
  );
}
