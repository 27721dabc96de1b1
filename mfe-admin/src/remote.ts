import { defineRemote } from "@quiniela/remote-contract";
import { slotView } from "@quiniela/ui";
import { JornadaActions } from "./jornada-actions/jornada-actions";
import { AddJornadas } from "./jornadas/add-jornadas";
import { AdminPage } from "./page/admin-page";
import { TextsProvider } from "./texts";

export default defineRemote({
  page: slotView(TextsProvider, AdminPage),
  jornadaListActions: slotView(TextsProvider, AddJornadas),
  jornadaActions: slotView(TextsProvider, JornadaActions),
});
