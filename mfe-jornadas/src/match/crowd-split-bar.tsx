import { formatScore } from "@quiniela/game-ui";
import { type AnyPick, outcomeOfPick, type PoolPick } from "@quiniela/scoring-engine";
import { crowdSplit } from "@quiniela/scoring-engine/outlook";
import { classNames, Note, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../scored/texts";
import styles from "./crowd-split-bar.module.css";

/** A line may break between a dash and a no-break space, unless a word joiner ties them. */
const UNBREAKABLE_SPACE = "\u2060\u00A0";

interface CrowdSplitBarProps {
  readonly crowd: readonly PoolPick[];
  /** Its outcome stands out. */
  readonly myPick?: AnyPick;
}

/** How the crowd picked a match: the 1X2 split, and the commonest scores. */
export function CrowdSplitBar({ crowd, myPick }: CrowdSplitBarProps): ReactNode {
  const t = useT();
  if (crowd.length === 0) return null;
  const { outcomes, commonest } = crowdSplit(crowd);
  const scores = commonest
    .map(({ score, count }) => `${formatScore(score)} (${count})`.replaceAll(" ", UNBREAKABLE_SPACE))
    .join(" · ");

  return (
    <div className={styles.split}>
      <p className={styles.bar}>
        <Spoken>{t("split.title")}</Spoken>
        {outcomes.map(({ outcome, percent }) => (
          <span
            key={outcome}
            className={classNames(styles.share, myPick && outcomeOfPick(myPick) === outcome && styles.mine)}
            style={{ flexGrow: percent }}
          >
            {` ${outcome} · ${percent}%`}
          </span>
        ))}
      </p>
      {scores && <Note>{t("split.commonest", { scores })}</Note>}
    </div>
  );
}
