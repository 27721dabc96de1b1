import type { Match } from "@quiniela/domain";
import { Card } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./match-group.module.css";

interface MatchGroupProps {
  readonly title?: string;
  readonly matches: readonly Match[];
  /** Heads the columns of my prediction and my points. */
  readonly hasColumns?: boolean;
  readonly children: (match: Match) => ReactNode;
}

/** Some matches in one card, a row each. With none, it draws nothing. */
export function MatchGroup({ title, matches, hasColumns, children }: MatchGroupProps): ReactNode {
  const t = useT();
  if (matches.length === 0) return null;
  return (
    <div className={styles.group}>
      <div className={styles.heading}>
        {title && <h3>{title}</h3>}
        {hasColumns && (
          <span className={styles.columns} aria-hidden="true">
            <span>{t("row.yours")}</span>
            <span>{t("row.points")}</span>
          </span>
        )}
      </div>
      <Card isFlush>
        <ul>
          {matches.map((match) => (
            <li key={match.id} className={styles.match}>
              {children(match)}
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}
