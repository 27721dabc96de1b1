import { Badge, classNames, Link, useMovementWords } from "@quiniela/ui";
import type { ReactNode } from "react";
import type { SeasonRow } from "../season/season-rows";
import { StandingsTable, type TableLabels } from "../table/standings-table";
import { useT } from "../texts";
import styles from "./linked-table.module.css";
import { RowAvatar } from "./row-avatar";
import { useFocusOnPlayer } from "./use-focus-on-player";

interface LinkedTableProps {
  readonly rows: readonly SeasonRow[];
  readonly labels: TableLabels;
  /** Of the reader's row. */
  readonly ownId: string | undefined;
  readonly pathOf: (id: string) => string;
  readonly hasFaces?: boolean;
}

/** A table as members see it: with a link on each name, and the reader's row marked. */
export function LinkedTable({ rows, labels, ownId, pathOf, hasFaces }: LinkedTableProps): ReactNode {
  const t = useT();
  const movement = useMovementWords();

  const playerOf = (row: SeasonRow) => (
    <>
      <Link className={styles.link} href={pathOf(row.id)}>
        {hasFaces && (
          <span className={styles.face}>
            <RowAvatar row={row} />
          </span>
        )}
        <bdi>{row.name}</bdi>
      </Link>
      {row.id === ownId && " "}
      {row.id === ownId && (
        <span className={styles.own}>
          <Badge tone="solid">{t("common.you")}</Badge>
        </span>
      )}
    </>
  );

  return (
    <div className={classNames(styles.table, hasFaces && styles.withFaces)} onFocus={useFocusOnPlayer()}>
      <StandingsTable rows={rows} labels={{ ...labels, movement }} playerOf={playerOf} />
    </div>
  );
}
