import { formatPick } from "@quiniela/game-ui";
import { JokerMark, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import type { PickLine } from "./pick-line";
import styles from "./pick-text.module.css";
import { useT } from "./texts";

/** A prediction and its joker, or that there is none. */
export function PickText({ line: { pick, hasJoker } }: { readonly line: PickLine }): ReactNode {
  const t = useT();
  if (pick) {
    return (
      <span className={styles.pick}>
        {formatPick(pick)} {hasJoker && <JokerMark />}
      </span>
    );
  }
  return (
    <span className={styles.none} title={t("picks.none")}>
      <span aria-hidden="true">{t("picks.noneShort")}</span>
      <Spoken>{t("picks.none")}</Spoken>
    </span>
  );
}
