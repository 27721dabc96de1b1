import type { ReactNode } from "react";
import styles from "./player.module.css";

interface FiguresProps {
  readonly figures: readonly { readonly label: string; readonly value: string | number }[];
}

/** A few large numbers side by side, each above its label. */
export function Figures({ figures }: FiguresProps): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
