import { Card, classNames } from "@quiniela/ui";
import type { ReactNode } from "react";
import type { SeasonRow } from "../season/season-rows";
import styles from "./podium.module.css";
import { RowAvatar } from "./row-avatar";

const METALS = [styles.gold, styles.silver, styles.bronze];

/** The first three rows, each on the step of their rank. It repeats the table, so screen readers skip it. */
export function Podium({ rows }: { readonly rows: readonly SeasonRow[] }): ReactNode {
  const [first, , third] = rows;
  if (!first || !third || first.score === rows.at(-1)?.score) return null;
  const leftOut = rows.slice(METALS.length).filter(({ rank }) => rank === third.rank).length;

  return (
    <Card isFlush className={styles.podium} aria-hidden="true">
      {rows.slice(0, METALS.length).map((row, line) => (
        <div key={line} className={classNames(styles.place, METALS[row.rank - 1])}>
          <RowAvatar row={row} />
          <p className={styles.name}>
            <bdi>{row.name}</bdi>
            {row === third && leftOut > 0 && <span>+{leftOut}</span>}
          </p>
          <p className={styles.step}>
            {row.rank} · {row.score}
          </p>
        </div>
      ))}
    </Card>
  );
}
