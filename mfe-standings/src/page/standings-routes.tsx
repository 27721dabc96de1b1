import { Loading, useHost, useStore } from "@quiniela/ui";
import { lazy, type ReactNode, Suspense } from "react";
import { PLAYER_SEGMENT, RECAP_SEGMENT } from "./paths";
import { StandingsPage } from "./standings-page";

const PlayerPage = lazy(() => import("../player/player-page"));
const RecapPage = lazy(() => import("../recap/recap-page"));

/** The table, or one of the pages below its address. */
export function StandingsRoutes(): ReactNode {
  const [, , segment, id = ""] = useStore(useHost().path).split("/");
  if (segment !== PLAYER_SEGMENT && segment !== RECAP_SEGMENT) return <StandingsPage />;
  return (
    <Suspense fallback={<Loading />}>
      {segment === PLAYER_SEGMENT ? <PlayerPage key={id} playerId={id} /> : <RecapPage jornadaId={id} />}
    </Suspense>
  );
}
