import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { StandingsRoutes } from "./page/standings-routes";
import { WhoCanWin } from "./race/who-can-win";
import { TextsProvider } from "./texts";

export default defineRemote({
  page: slotView(TextsProvider, StandingsRoutes),
  whoCanWin: slotView(TextsProvider, WhoCanWin),
});
