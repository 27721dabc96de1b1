import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { LazyLog } from "./log/lazy-log";
import { JornadasPage } from "./page/jornadas-page";
import { ResultsBrowser } from "./results/results-browser";
import { TextsProvider } from "./texts";

export default defineRemote({
  page: slotView(TextsProvider, JornadasPage),
  resultsBrowser: slotView(TextsProvider, ResultsBrowser),
  log: slotView(TextsProvider, LazyLog),
});
