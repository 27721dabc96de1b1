import type { Match } from "@quiniela/domain";
import { Badge } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./match-status.module.css";

/** Says, under a match, that it is in play, postponed or void. */
export function MatchStatus({ match }: { readonly match: Match }): ReactNode {
  const t = useT();
  if (!match.status && !match.live) return null;
  return (
    <p className={styles.status}>
      {match.status ? (
        <Badge tone="outcome">{t(`status.${match.status}`)}</Badge>
      ) : (
        <Badge tone="alert">{t("picks.live")}</Badge>
      )}
    </p>
  );
}
