import { slotView } from "@quiniela/host";
import { defineRemote } from "@quiniela/remote-contract";
import { onDemand } from "@quiniela/ui";
import { JornadasPage } from "./page/jornadas-page";
import { prefetchTexts, TextsProvider } from "./texts";

prefetchTexts();

// All that reads the players' picks shares one chunk, and so one copy of the engine.
const ResultsBrowser = onDemand(
  () => import(/* webpackChunkName: "scored" */ "./results/results-browser"),
  null,
);
const Log = onDemand(() => import("./log/log-view"));
const PointMoves = onDemand(() => import("./log/point-moves-view"), null);

export default defineRemote(
  {
    page: slotView(TextsProvider, JornadasPage),
    resultsBrowser: slotView(TextsProvider, ResultsBrowser),
    log: slotView(TextsProvider, Log),
    pointMoves: slotView(TextsProvider, PointMoves),
  },
  {
    needs: [
      "outbox",
      "pool.answers",
      "pool.connection",
      "pool.isCurrent",
      "pool.jokers",
      "pool.lastPointMove",
      "pool.ownPicks",
      "pool.plugins",
      "pool.questions",
      "pool.teams",
    ],
  },
);
