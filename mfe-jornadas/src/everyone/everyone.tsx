import { type Jornada } from "@quiniela/domain";
import { LOADING, useHost, useSession, useStore } from "@quiniela/host";
import { Loaded } from "@quiniela/ui";
import { type ReactNode, useDeferredValue } from "react";
import { scoredView } from "../scored/scored-view";
import { useReveal } from "../scored/use-reveal";
import { PicksGrid } from "./picks-grid";
import { useWhoHasPicked } from "./use-who-has-picked";

/** The grid of a jornada that has a locked match, joined to the replica. */
export const Everyone = scoredView(function Everyone({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const { pool } = useHost();
  const { id } = useSession();
  const picks = useStore(pool.ownPicks);
  const joker = useStore(pool.jokers)[jornada.id];
  const hasPicked = useWhoHasPicked(jornada);
  // Scoring everyone, on opening and after a goal, is work that a tap can interrupt.
  const reveal = useDeferredValue(useReveal(jornada), LOADING);
  return (
    <Loaded from={reveal}>
      {(loaded) => (
        <PicksGrid reveal={loaded} myId={id} myPicks={picks} myJoker={joker} hasPicked={hasPicked} />
      )}
    </Loaded>
  );
});
