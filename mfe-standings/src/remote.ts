import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { LiveTable } from "./page/live-table";
import { StandingsRoutes } from "./page/standings-routes";
import { WhoCanWin } from "./race/who-can-win";
import { TextsProvider } from "./texts";

export default defineRemote({
  page: slotView(TextsProvider, StandingsRoutes),
  liveTable: slotView(TextsProvider, LiveTable),
  whoCanWin: slotView(TextsProvider, WhoCanWin),
});
