import { classNames, Icon, Note } from "@quiniela/ui";
import type { ReactNode } from "react";
import { HIGHLIGHT_ICONS } from "./highlight-icons";
import styles from "./recap.module.css";
import type { Highlight } from "./word-recap";

interface HighlightListProps {
  readonly highlights: readonly Highlight[];
  /** One line each, with no detail. */
  readonly isCompact?: boolean;
}

export function HighlightList({ highlights, isCompact }: HighlightListProps): ReactNode {
  return (
    <ul className={classNames(styles.highlights, isCompact && styles.compact)}>
      {highlights.map(({ kind, label, names, detail }) => (
        <li key={kind}>
          <span className={classNames(styles.disc, styles[kind])}>
            <Icon path={HIGHLIGHT_ICONS[kind]} size={isCompact ? 16 : 24} />
          </span>
          <div className={styles.words}>
            <Note>{label}</Note>
            <p className={styles.names}>{names}</p>
            {!isCompact && detail && <p>{detail}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
