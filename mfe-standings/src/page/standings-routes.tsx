import { useHost, useStore } from "@quiniela/host";
import { onDemand } from "@quiniela/ui";
import { Activity, type ReactNode } from "react";
import { PLAYER_SEGMENT, RECAP_SEGMENT } from "../paths";
import { StandingsPage } from "./standings-page";

const PlayerPage = onDemand(() => import("../player/player-page"));
const RecapPage = onDemand(() => import("../recap/recap-page"));

/** The table, or one of the pages below its address. The table waits behind them, with its search and its length. */
export function StandingsRoutes(): ReactNode {
  const [, , segment, id = ""] = useStore(useHost().path).split("/");
  return (
    <>
      <Activity mode={segment === PLAYER_SEGMENT || segment === RECAP_SEGMENT ? "hidden" : "visible"}>
        <StandingsPage />
      </Activity>
      {segment === PLAYER_SEGMENT && <PlayerPage key={id} playerId={id} />}
      {segment === RECAP_SEGMENT && <RecapPage jornadaId={id} />}
    </>
  );
}
