import { Card } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./entrance.module.css";

/** The backdrop of everything that comes before the pool. */
export function Entrance({
  tagline,
  children,
}: {
  readonly tagline?: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <main className={styles.entrance}>
      <h1>Quiniela</h1>
      {tagline && <p>{tagline}</p>}
      <Card className={styles.card}>{children}</Card>
    </main>
  );
}
