import { hasResults, isUpcoming } from "@quiniela/domain";
import { ScoringBoundary } from "@quiniela/game-ui";
import { Slot, useJornadas } from "@quiniela/host";
import { Note, Stack, useFormats, useJornadaName, useTypeLabel } from "@quiniela/ui";
import { type ReactNode, useId, useState } from "react";
import { Stepper } from "../heading/stepper";
import { WhenNear } from "../rows/when-near";
import { scoredView } from "../scored/scored-view";
import { useT } from "../scored/texts";
import { ResultRows } from "./result-rows";

/** The jornadas that have a result, one at a time. It returns to the latest whenever another joins or leaves. */
export default scoredView(function ResultsBrowser(): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const typeLabel = useTypeLabel();
  const { shortDay } = useFormats();
  const titleId = useId();
  // One whose every match is postponed or void is over too.
  const finished = useJornadas().filter((jornada) => hasResults(jornada) || !isUpcoming(jornada));
  const among = finished.map(({ id }) => id).join();
  const [choice, setChoice] = useState<{ among: string; index: number }>();
  const index = choice?.among === among ? choice.index : finished.length - 1;
  const jornada = finished[index];
  if (!jornada) return null;

  return (
    <section aria-labelledby={titleId}>
      <Stack>
        <Stepper
          previous={finished[index - 1]}
          next={finished[index + 1]}
          onStep={(to) => setChoice({ among, index: finished.indexOf(to) })}
          actions={<Slot name="jornadaActions" jornada={jornada} />}
        >
          <h2 id={titleId} aria-live="polite">
            {t("results.title", { jornada: nameOf(jornada) })}
          </h2>
          <Note>
            {typeLabel(jornada.type)} · <time dateTime={jornada.date}>{shortDay(jornada.date)}</time>
          </Note>
        </Stepper>
        <WhenNear>
          <ScoringBoundary>
            <ResultRows key={jornada.id} jornada={jornada} />
          </ScoringBoundary>
        </WhenNear>
      </Stack>
    </section>
  );
});
