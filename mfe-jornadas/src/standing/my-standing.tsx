import { hasResults, isLive, isUpcoming, type Jornada } from "@quiniela/domain";
import { allLoaded, confirmed, provisional, useSession } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { Loaded, Movement, Stat, Stats, useMovementWords } from "@quiniela/ui";
import { memo, type ReactNode, startTransition, useDeferredValue, useEffect, useMemo } from "react";
import { jornadaTable } from "../scored/jornada-table";
import type { MyLines } from "../scored/pick-line";
import { linesOf, type Reveal } from "../scored/reveal";
import { scoredView } from "../scored/scored-view";
import { useT } from "../scored/texts";
import { usePlace } from "../scored/use-place";
import { useReveal } from "../scored/use-reveal";
import { useSeasonTable } from "../scored/use-season-table";

const UNKNOWN = "–";

interface MyStandingProps {
  readonly jornada: Jornada;
  /** Gets my part in each locked match. The rows do not ask the engine, so that they outlast a rule that fails. */
  readonly onLines: (lines: MyLines) => void;
}

/** My points in a jornada, my position in the table, and my position in that jornada. */
export const MyStanding = scoredView(function MyStanding({ jornada, onLines }: MyStandingProps): ReactNode {
  const { id } = useSession();
  // Scoring everyone's picks after a goal is work that a tap can interrupt.
  const reveal = useDeferredValue(useReveal(jornada));
  const lines = useMemo(() => (reveal.status === "ready" ? linesOf(reveal.value, id) : {}), [reveal, id]);
  useEffect(() => startTransition(() => onLines(lines)), [lines, onLines]);
  return <Strip reveal={reveal} isOver={!isUpcoming(jornada)} />;
});

const Strip = memo(function Strip({
  reveal,
  isOver,
}: {
  readonly reveal: Loadable<Reveal>;
  readonly isOver: boolean;
}): ReactNode {
  const t = useT();
  const place = usePlace();
  const movementWords = useMovementWords();
  const { id: myId } = useSession();
  const tables = allLoaded([useSeasonTable(provisional), useSeasonTable(confirmed)]);
  const [now, byResults] =
    tables.status === "ready" ? tables.value.map((rows) => rows.find(({ id }) => id === myId)) : [];
  const scored = reveal.status === "ready" ? reveal.value : undefined;
  const mine = useMemo(() => scored && jornadaTable(scored).find(({ id }) => id === myId), [scored, myId]);
  const hasScores = scored && (hasResults(scored.jornada) || isLive(scored.jornada));

  const all = allLoaded([reveal, tables]);
  if (all.status === "failed") return <Loaded from={all}>{() => null}</Loaded>;
  return (
    <Stats>
      <Stat label={t(isOver ? "standing.points" : "standing.pointsSoFar", { count: mine?.score ?? 0 })}>
        {mine?.score ?? UNKNOWN}
      </Stat>
      <Stat label={t("standing.table")}>
        {now ? place(now.rank) : UNKNOWN}
        {now && byResults && <Movement places={byResults.rank - now.rank} words={movementWords} />}
      </Stat>
      <Stat label={t("standing.jornada")}>{mine && hasScores ? place(mine.rank) : UNKNOWN}</Stat>
    </Stats>
  );
});
