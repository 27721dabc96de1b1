import { onDemand, useHost, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { PLAYER_SEGMENT, RECAP_SEGMENT } from "./paths";
import { StandingsPage } from "./standings-page";

const PlayerPage = onDemand(() => import("../player/player-page"));
const RecapPage = onDemand(() => import("../recap/recap-page"));

/** The table, or one of the pages below its address. */
export function StandingsRoutes(): ReactNode {
  const [, , segment, id = ""] = useStore(useHost().path).split("/");
  if (segment !== PLAYER_SEGMENT && segment !== RECAP_SEGMENT) return <StandingsPage />;
  return segment === PLAYER_SEGMENT ? <PlayerPage key={id} playerId={id} /> : <RecapPage jornadaId={id} />;
}
