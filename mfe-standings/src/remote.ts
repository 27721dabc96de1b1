import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { StandingsPage } from "./page/standings-page";
import { TextsProvider } from "./texts";

export default defineRemote({ page: slotView(TextsProvider, StandingsPage) });
