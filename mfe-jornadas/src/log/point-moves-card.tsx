import type { PointMove } from "@quiniela/api";
import { formatSigned } from "@quiniela/game-ui";
import { Badge, Button, ErrorCallout, ShowMore, useAction, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import { EntryText } from "./entry-text";
import styles from "./point-moves-card.module.css";
import { useT } from "./texts";

const PAGE = 3;

interface PointMovesCardProps {
  readonly moves: readonly PointMove[];
  readonly onDismiss: () => Promise<void>;
}

export function PointMovesCard({ moves, onDismiss }: PointMovesCardProps): ReactNode {
  const t = useT();
  const list = useLongList(moves, PAGE);
  const dismiss = useAction(onDismiss);

  return (
    <section className={styles.card} aria-label={t("moves.title")}>
      <div className={styles.title}>
        <strong>{t("moves.title")}</strong>
        <Button variant="quiet" isBusy={dismiss.isPending} onClick={() => dismiss.run()}>
          {t("moves.dismiss")}
        </Button>
      </div>
      <ErrorCallout error={dismiss.error} />
      <ul>
        {list.visible.map(({ points, entry }) => (
          <li key={entry.id}>
            <Badge tone={points > 0 ? "exact" : "solid"}>
              {t("moves.points", { count: Math.abs(points), points: formatSigned(points) })}
            </Badge>
            <EntryText entry={entry} />
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </section>
  );
}
