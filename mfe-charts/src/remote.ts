import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { ChartsPage } from "./page/charts-page";
import { TextsProvider } from "./texts";

export default defineRemote({ page: slotView(TextsProvider, ChartsPage) });
