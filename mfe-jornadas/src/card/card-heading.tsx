import type { Jornada } from "@quiniela/domain";
import type { Prizes } from "@quiniela/scoring-engine";
import { Note, TitleRow, useFormats, useTypeLabel } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./card-heading.module.css";
import { Countdown } from "./countdown";

interface CardHeadingProps {
  readonly id: string;
  readonly jornada: Jornada;
  readonly prizes: Prizes;
  /** How many picks the server holds, for someone who can still pick. */
  readonly picked?: number;
}

export function CardHeading({ id, jornada, prizes, picked }: CardHeadingProps): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const { longDate } = useFormats();
  const total = jornada.matches.length;
  const stakes = prizes.tiers.flatMap(({ rule: { id: rule }, points }) =>
    rule === "exact" || rule === "outcome" ? [t(`card.${rule}Points`, { points })] : [],
  );

  return (
    <div className={styles.heading}>
      <TitleRow>
        <h2 id={id}>{jornada.name}</h2>
        {!jornada.isClosed && <Countdown deadline={jornada.date} />}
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
