import { slotView } from "@quiniela/host";
import { defineRemote } from "@quiniela/remote-contract";
import { LiveTable } from "./page/live-table";
import { PageProvider } from "./page/page-provider";
import { WhoCanWin } from "./page/standings-page";
import { StandingsRoutes } from "./page/standings-routes";
import { TextsProvider } from "./texts";

export default defineRemote(
  {
    page: slotView(PageProvider, StandingsRoutes),
    liveTable: slotView(TextsProvider, LiveTable),
    whoCanWin: slotView(TextsProvider, WhoCanWin),
  },
  { needs: ["identity", "pool.connection", "pool.plugins", "pool.questions", "pool.teams"] },
);
