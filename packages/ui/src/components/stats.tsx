import type { ReactNode } from "react";
import { Card } from "./card";
import styles from "./stats.module.css";

/** Two to four `Stat`s in one strip. It is a card of its own, unless it `isBare` to go inside another. */
export function Stats({
  isBare,
  children,
}: {
  readonly isBare?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  const strip = <dl className={styles.stats}>{children}</dl>;
  return isBare ? strip : <Card isFlush>{strip}</Card>;
}

/** A large figure over the few words that say what it counts. */
export function Stat({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.stat}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
