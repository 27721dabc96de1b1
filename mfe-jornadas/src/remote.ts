import { defineRemote } from "@quiniela/remote-contract";
import { onDemand, slotView } from "@quiniela/ui";
import { JornadasPage } from "./page/jornadas-page";
import { ResultsBrowser } from "./results/results-browser";
import { prefetchTexts, TextsProvider } from "./texts";

prefetchTexts();

const Log = onDemand(() => import("./log/log-view"));

export default defineRemote({
  page: slotView(TextsProvider, JornadasPage),
  resultsBrowser: slotView(TextsProvider, ResultsBrowser),
  log: slotView(TextsProvider, Log),
});
