import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import { tableTexts } from "../table/table-texts";
import type en from "./en";

export default {
  ...common,
  ...tableTexts.es,

  "standings.afterJornada": "tras la {{name}}",
  "standings.afterRound": "tras «{{name}}»",
  "standings.myPlace_one": "Estás en el puesto {{rank}} de {{players}}, con {{count}} punto.",
  "standings.myPlace_other": "Estás en el puesto {{rank}} de {{players}}, con {{count}} puntos.",
  "standings.adjusted_one": "Los totales incluyen {{count}} ajuste",
  "standings.adjusted_other": "Los totales incluyen {{count}} ajustes",
  "standings.adjustedBy": "Puntos que un administrador dio o quitó a mano. El historial dice quién fue.",
  "standings.up_one": "sube {{count}} puesto",
  "standings.up_other": "sube {{count}} puestos",
  "standings.down_one": "baja {{count}} puesto",
  "standings.down_other": "baja {{count}} puestos",
} satisfies Translation<typeof en>;
