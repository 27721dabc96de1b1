import type { ReactNode } from "react";
import { Card } from "./card";
import styles from "./stats.module.css";

/** Two to four `Stat`s in one strip. */
export function Stats({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Card isFlush>
      <dl className={styles.stats}>{children}</dl>
    </Card>
  );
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
