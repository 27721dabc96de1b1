import type { Adjustment, PoolPlayer } from "@quiniela/domain";
import { Card, Note, ShowMore, TitleRow, useFormats, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import { formatSigned } from "../match/format-signed";
import styles from "./adjustment-card.module.css";

const AT_A_TIME = 12;

interface AdjustmentCardProps {
  readonly adjustment: Adjustment;
  readonly players: readonly PoolPlayer[];
  readonly myId: string;
  /** Its actions. */
  readonly children?: ReactNode;
}

/** Why points were given or taken, and whose. */
export function AdjustmentCard({ adjustment, players, myId, children }: AdjustmentCardProps): ReactNode {
  const { shortDate } = useFormats();
  const changes = players
    .map((player) => ({ ...player, points: adjustment.points[player.id] ?? 0 }))
    .filter(({ points }) => points !== 0)
    .sort((a, b) => b.points - a.points);
  const list = useLongList(changes, AT_A_TIME, ({ id }) => id === myId);

  return (
    <Card>
      <TitleRow>
        <div>
          <strong>{adjustment.reason}</strong>
          <Note>{shortDate(adjustment.at)}</Note>
        </div>
        {children}
      </TitleRow>
      <ul className={styles.changes} aria-label={adjustment.reason}>
        {list.visible.map(({ id, name, points }) => (
          <li key={id}>
            <span>{name}</span> <b>{formatSigned(points)}</b>
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </Card>
  );
}
