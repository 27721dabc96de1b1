import { hasLocks, isOpenToPicks, type Jornada, nextLockOf, type Picks } from "@quiniela/domain";
import { Note, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { Countdown } from "./countdown";
import styles from "./lock-line.module.css";

interface LockLineProps {
  readonly jornada: Jornada;
  /** What the server holds, for someone who can pick. */
  readonly picks?: Picks;
}

/** The time left to the next lock, and how many of the open matches are predicted. */
export function LockLine({ jornada, picks }: LockLineProps): ReactNode {
  const t = useT();
  const { longDate } = useFormats();
  const open = jornada.matches.filter((match) => isOpenToPicks(jornada, match));
  const picked = open.filter(({ id }) => picks?.[id]).length;
  const next = nextLockOf(jornada);
  const byMatch = hasLocks(jornada) ? "next" : "first";

  return (
    <div className={styles.line}>
      {next && <Countdown deadline={next} of={jornada.lock === "match" ? byMatch : "jornada"} />}
      {picks && (
        <>
          <output>{t("form.picked", { picked, total: open.length })}</output>
          <progress aria-label={t("form.progress")} value={picked} max={open.length} />
        </>
      )}
      {next && open.every(({ kickoff }) => kickoff && kickoff !== next) && (
        <Note>{t("form.deadline", { date: longDate(next) })}</Note>
      )}
    </div>
  );
}
