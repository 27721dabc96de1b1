import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { StandingsRoutes } from "./page/standings-routes";
import { TextsProvider } from "./texts";

export default defineRemote({ page: slotView(TextsProvider, StandingsRoutes) });
