import type { Adjustment } from "@quiniela/domain";
import { AdjustmentCard } from "@quiniela/game-ui";
import { useHost, usePlayers, useSession, useStore } from "@quiniela/host";
import { Note, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./adjustments.module.css";

/** Under the table, the points in it that no match paid. */
export function Adjustments(): ReactNode {
  const t = useT();
  const all = useStore(useHost().pool.adjustments);
  const won = all.filter(({ isQuestion }) => isQuestion);
  const given = all.filter(({ isQuestion }) => !isQuestion);
  return (
    <>
      <Folded summary={t("standings.questions", { count: won.length })} adjustments={won}>
        {t("standings.questionsNote")}
      </Folded>
      <Folded summary={t("standings.adjusted", { count: given.length })} adjustments={given}>
        {t("standings.adjustedBy")}
      </Folded>
    </>
  );
}

interface FoldedProps {
  readonly summary: string;
  readonly adjustments: readonly Adjustment[];
  /** What they are. */
  readonly children: ReactNode;
}

function Folded({ summary, adjustments, children }: FoldedProps): ReactNode {
  const me = useSession();
  const players = usePlayers();
  if (adjustments.length === 0 || players.status !== "ready") return null;

  return (
    <details className={styles.adjustments}>
      <summary>{summary}</summary>
      <Stack>
        <Note>{children}</Note>
        {adjustments.map((adjustment) => (
          <AdjustmentCard key={adjustment.id} adjustment={adjustment} players={players.value} myId={me.id} />
        ))}
      </Stack>
    </details>
  );
}
