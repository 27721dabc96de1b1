import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { LazyLog } from "./log/lazy-log";
import { JornadasPage } from "./page/jornadas-page";
import { ResultsBrowser } from "./results/results-browser";
import { prefetchTexts, TextsProvider } from "./texts";

prefetchTexts();

export default defineRemote({
  page: slotView(TextsProvider, JornadasPage),
  resultsBrowser: slotView(TextsProvider, ResultsBrowser),
  log: slotView(TextsProvider, LazyLog),
});
