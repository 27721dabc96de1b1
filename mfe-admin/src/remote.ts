import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { JornadaActions } from "./jornada-actions/jornada-actions";
import { CreateJornada } from "./jornada-form/create-jornada";
import { AdminPage } from "./page/admin-page";
import { TextsProvider } from "./texts";

export default defineRemote({
  page: slotView(TextsProvider, AdminPage),
  jornadaListActions: slotView(TextsProvider, CreateJornada),
  jornadaActions: slotView(TextsProvider, JornadaActions),
});
