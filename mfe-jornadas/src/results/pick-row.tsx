import type { Award } from "@quiniela/scoring-engine";
import {
  Badge,
  classNames,
  formatReasons,
  formatScore,
  Note,
  ScoreText,
  Spoken,
  useTranslator,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import type { PickLine } from "./pick-lines";
import styles from "./pick-row.module.css";

interface PickRowProps {
  readonly line: PickLine;
  /** The match is over, so every player has points to show, if only zero. */
  readonly isScored: boolean;
  readonly isMine?: boolean;
}

export function PickRow({
  line: { player, score, source, award },
  isScored,
  isMine,
}: PickRowProps): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const [isExplained, setExplained] = useState(false);
  return (
    <li className={classNames(styles.row, isMine && styles.mine)}>
      <span className={styles.name}>
        {player.name} {isMine && <Badge tone="solid">{t("common.you")}</Badge>}
        {source && <span className={styles.source}>{t(`picks.source.${source}`)}</span>}
      </span>
      <span className={styles.score}>
        {score ? <ScoreText>{formatScore(score)}</ScoreText> : <NoPick isScored={isScored} />}
      </span>
      {!isScored && award && (
        <span className={styles.points}>
          {award.points > 0 && (
            <Badge tone="alert">
              {t("picks.soFar", { points: t("common.points", { count: award.points }) })}
            </Badge>
          )}
        </span>
      )}
      {isScored && (
        <span className={styles.points}>
          {award?.points ? (
            <button
              type="button"
              className={styles.explain}
              aria-expanded={isExplained}
              title={formatReasons(award, language)}
              onClick={() => setExplained(!isExplained)}
            >
              <Points award={award} />
            </button>
          ) : (
            <Points />
          )}
        </span>
      )}
      {isExplained && !!award?.points && (
        <Note className={styles.reasons}>{formatReasons(award, language)}</Note>
      )}
    </li>
  );
}

function NoPick({ isScored }: { readonly isScored: boolean }): ReactNode {
  const t = useT();
  if (!isScored) return <span className={styles.none}>{t("picks.pending")}</span>;
  return (
    <span className={styles.none} title={t("picks.none")}>
      <span aria-hidden="true">
        <ScoreText>{t("picks.noneShort")}</ScoreText>
      </span>
      <Spoken>{t("picks.none")}</Spoken>
    </span>
  );
}

function Points({ award }: { readonly award?: Award }): ReactNode {
  const t = useT();
  const points = t("common.points", { count: award?.points ?? 0 });
  if (!award?.points) return <Badge tone="plain">{points}</Badge>;
  if (award.hit === "miss") return <Badge>+{points}</Badge>;
  return (
    <Badge tone={award.hit}>
      {t(`picks.${award.hit}`)} +{points}
    </Badge>
  );
}
