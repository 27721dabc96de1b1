import { Card } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./row-list.module.css";

/** A section's list: a card whose children, each an `li`, are ruled apart. */
export function RowList({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Card isFlush>
      <ul className={styles.rows}>{children}</ul>
    </Card>
  );
}
