import { Badge, Link, useMovementWords, useSeason, useSession } from "@quiniela/ui";
import type { ReactNode } from "react";
import { StandingsTable } from "../table/standings-table";
import { tableLabels } from "../table/table-texts";
import { useT } from "../texts";
import { playerPath } from "./paths";
import styles from "./pool-table.module.css";
import { RowAvatar } from "./row-avatar";
import type { SeasonRow } from "./season-rows";
import { useFocusOnPlayer } from "./use-focus-on-player";

/** The table as members see it: with faces, a link to each player's page, and the reader's row marked. */
export function PoolTable({ rows }: { readonly rows: readonly SeasonRow[] }): ReactNode {
  const t = useT();
  const myId = useSession().id;
  const labels = { ...tableLabels(t, useSeason().pick), movement: useMovementWords() };

  const playerOf = (row: SeasonRow) => (
    <>
      <Link className={styles.link} href={playerPath(row.id)}>
        <span className={styles.face}>
          <RowAvatar row={row} />
        </span>
        <bdi>{row.name}</bdi>
      </Link>
      {row.id === myId && " "}
      {row.id === myId && (
        <span className={styles.own}>
          <Badge tone="solid">{t("common.you")}</Badge>
        </span>
      )}
    </>
  );

  return (
    <div className={styles.table} onFocus={useFocusOnPlayer()}>
      <StandingsTable rows={rows} labels={labels} playerOf={playerOf} />
    </div>
  );
}
