import { hasResults, isUpcoming } from "@quiniela/domain";
import { IconButton, icons, Note, Slot, Stack, useFormats, useJornadas, useTypeLabel } from "@quiniela/ui";
import { type ReactNode, useId, useState } from "react";
import { useT } from "../texts";
import { LazyPicks } from "./lazy-picks";
import styles from "./results-browser.module.css";
import { WhenNear } from "./when-near";

/** The jornadas that have a result, one at a time. It returns to the latest whenever another joins or leaves. */
export function ResultsBrowser(): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const { shortDate } = useFormats();
  const titleId = useId();
  // One whose every match is postponed or void has no card either, and its picks must show somewhere.
  const finished = useJornadas().filter((jornada) => hasResults(jornada) || !isUpcoming(jornada));
  const among = finished.map(({ id }) => id).join();
  const [choice, setChoice] = useState<{ among: string; index: number }>();
  const index = choice?.among === among ? choice.index : finished.length - 1;
  const jornada = finished[index];
  if (!jornada) return null;

  const arrow = (step: 1 | -1, icon: string, label: string) => (
    <IconButton
      icon={icon}
      label={label}
      disabled={!finished[index + step]}
      onClick={() => setChoice({ among, index: index + step })}
    />
  );

  return (
    <section aria-labelledby={titleId}>
      <Stack>
        <div className={styles.heading}>
          {arrow(-1, icons.chevronLeft, t("results.previous"))}
          <div aria-live="polite">
            <h2 id={titleId}>{t("results.title", { jornada: jornada.name })}</h2>
            <Note>
              {typeLabel(jornada.type)} · <time dateTime={jornada.date}>{shortDate(jornada.date)}</time>
            </Note>
          </div>
          {arrow(1, icons.chevronRight, t("results.next"))}
        </div>
        <Slot name="jornadaActions" jornada={jornada} />
        <WhenNear>
          <LazyPicks jornada={jornada} noResult={t("results.unset")} />
        </WhenNear>
      </Stack>
    </section>
  );
}
