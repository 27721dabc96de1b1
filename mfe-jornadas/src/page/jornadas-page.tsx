import { Empty, icons, Page, Slot, Spoken, useHost, useJornadas, useSession } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { JornadaCard } from "../card/jornada-card";
import { ResultsBrowser } from "../results/results-browser";
import { useT } from "../texts";
import { NextUp } from "./next-up";
import { orderUpcoming } from "./order-upcoming";
import { useSteadyFocus } from "./use-steady-focus";

/** A whole season may be loaded at once. Open jornadas after this many start folded. */
const UNFOLDED = 2;

export function JornadasPage(): ReactNode {
  const t = useT();
  const jornadas = useJornadas();
  const { isViewer } = useSession();
  // The clock is read once, so that cards never change places under a thumb.
  const [openedAt] = useState(useHost().pool.now);
  const upcoming = orderUpcoming(jornadas, openedAt);
  const open = upcoming.filter(({ isClosed }) => !isClosed);
  useSteadyFocus();

  return (
    <Page>
      <Spoken as="h1">{t("page.title")}</Spoken>
      <Slot name="jornadaListActions" />
      {!isViewer && open[0] && open[0] !== upcoming[0] && <NextUp jornada={open[0]} />}
      {upcoming.length === 0 && (
        <Empty icon={icons.calendar}>{t(jornadas.length === 0 ? "page.empty" : "page.nothingOpen")}</Empty>
      )}
      {upcoming.map((jornada) => (
        <JornadaCard key={jornada.id} jornada={jornada} isFolded={open.indexOf(jornada) >= UNFOLDED} />
      ))}
      <ResultsBrowser />
    </Page>
  );
}
