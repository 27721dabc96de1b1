import { slotView } from "@quiniela/host";
import { defineRemote } from "@quiniela/remote-contract";
import { ChartsPage } from "./page/charts-page";
import { TextsProvider } from "./texts";

export default defineRemote(
  { page: slotView(TextsProvider, ChartsPage) },
  { needs: ["pool.connection", "pool.plugins"] },
);
