import { isUpcoming, type Jornada } from "@quiniela/domain";
import { allLoaded, confirmed, remember, useSession } from "@quiniela/host";
import { REMOTE_PATHS } from "@quiniela/site";
import { useJornadaName } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { jornadaPath } from "../paths";
import { jornadaTable } from "../scored/jornada-table";
import { scoredView } from "../scored/scored-view";
import { useReveal } from "../scored/use-reveal";
import { useSeasonTable } from "../scored/use-season-table";
import type { LastVisit } from "./last-visit";
import { NewsCard } from "./news-card";
import { asLastSeen, progressOf } from "./progress-of";

interface NewsProps {
  /** The last one that has a new result for me. */
  readonly jornada: Jornada;
  readonly last: LastVisit;
}

/** What the results since my last visit have done for me. */
export default scoredView(function News({ jornada, last }: NewsProps): ReactNode {
  const nameOf = useJornadaName();
  const { id: myId } = useSession();
  const then = useMemo(() => remember((other: Jornada) => asLastSeen(confirmed(other), last)), [last]);
  const tables = allLoaded([useSeasonTable(then), useSeasonTable(confirmed)]);
  const reveal = useReveal(confirmed(jornada));
  const isOver = !isUpcoming(jornada);
  const hasWon = useMemo(
    () =>
      isOver &&
      reveal.status === "ready" &&
      jornadaTable(reveal.value).some(({ id, rank, score }) => id === myId && rank === 1 && score > 0),
    [isOver, reveal, myId],
  );

  return (
    <NewsCard
      won={hasWon ? nameOf(jornada) : undefined}
      progress={tables.status === "ready" ? progressOf(...tables.value, myId) : undefined}
      hasRecap={isOver}
      href={isOver ? `${REMOTE_PATHS.standings}/resumen/${jornada.id}` : jornadaPath(jornada.id)}
    />
  );
});
