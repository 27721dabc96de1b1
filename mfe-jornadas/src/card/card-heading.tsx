import { isLive, type Jornada } from "@quiniela/domain";
import type { Payout } from "@quiniela/scoring-engine";
import { Badge, Note, TitleRow, useFormats, useTypeLabel } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./card-heading.module.css";
import { Countdown } from "./countdown";

interface CardHeadingProps {
  readonly id: string;
  readonly jornada: Jornada;
  readonly tiers: readonly Payout[];
  /** How many picks the server holds, for someone who can still pick. */
  readonly picked?: number;
}

export function CardHeading({ id, jornada, tiers, picked }: CardHeadingProps): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const { longDate } = useFormats();
  const total = jornada.matches.length;
  const stakes = tiers.flatMap(({ rule, points: { [jornada.type]: points } }) =>
    points && (rule === "exact" || rule === "outcome") ? [t(`card.${rule}Points`, { points })] : [],
  );

  return (
    <div className={styles.heading}>
      <TitleRow>
        <h2 id={id}>{jornada.name}</h2>
        {!jornada.isClosed && <Countdown deadline={jornada.date} />}
        {isLive(jornada) && <Badge tone="alert">{t("picks.live")}</Badge>}
      </TitleRow>
      <TitleRow>
        <Note>{[typeLabel(jornada.type), ...stakes].join(" · ")}</Note>
        {picked !== undefined && (
          <output className={styles.count}>{t("card.picked", { picked, total })}</output>
        )}
      </TitleRow>
      {jornada.matches.every(({ kickoff }) => kickoff && kickoff !== jornada.date) && !jornada.isClosed && (
        <Note>{t("card.deadline", { date: longDate(jornada.date) })}</Note>
      )}
      {picked !== undefined && <progress aria-label={t("card.progress")} value={picked} max={total} />}
    </div>
  );
}
