import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "standings.title": "Clasificación",
  "standings.afterJornada": "tras la {{name}}",
  "standings.afterRound": "tras «{{name}}»",
  "standings.empty": "Aún no hay jugadores registrados.",
  "standings.myPlace_one": "Estás en el puesto {{rank}} de {{players}}, con {{count}} punto.",
  "standings.myPlace_other": "Estás en el puesto {{rank}} de {{players}}, con {{count}} puntos.",
  "standings.rank": "Posición",
  "standings.player": "Jugador",
  "standings.exact": "Exactos",
  "standings.outcome": "1X2",
  "standings.points": "Puntos",
  "standings.up_one": "sube {{count}} puesto",
  "standings.up_other": "sube {{count}} puestos",
  "standings.down_one": "baja {{count}} puesto",
  "standings.down_other": "baja {{count}} puestos",
} satisfies Translation<typeof en>;
