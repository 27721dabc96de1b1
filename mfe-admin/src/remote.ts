import { slotView } from "@quiniela/host";
import { defineRemote } from "@quiniela/remote-contract";
import { JornadaListActions } from "./jornadas/jornada-list-actions";
import { MatchdayActions } from "./jornadas/matchday-actions";
import { AdminPage } from "./page/admin-page";
import { TextsProvider } from "./texts";

export default defineRemote(
  {
    page: slotView(TextsProvider, AdminPage),
    jornadaListActions: slotView(TextsProvider, JornadaListActions),
    jornadaActions: slotView(TextsProvider, MatchdayActions),
  },
  {
    needs: [
      "identity",
      "pool.connection",
      "pool.hasPaid",
      "pool.houseRulesVersion",
      "pool.isCurrent",
      "pool.plugins",
      "pool.questions",
      "pool.teams",
    ],
  },
);
