import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "charts.title": "Gràfic",
  "charts.noData": "Encara no hi ha dades. Els gràfics apareixeran amb el primer resultat.",
  "charts.scores": "Punts acumulats",
  "charts.ranks": "Posicions",
  "charts.position": "posició {{rank}}",
  "charts.andMore": "i {{count}} més",
  "charts.keys": "Esquerra i dreta: jornada. Amunt i avall: jugador.",
  "charts.showTable": "Mostra com a taula",
  "charts.showChart": "Mostra com a gràfic",
  "charts.player": "Jugador",

  "players.title": "Jugadors",
  "players.hint": "Tria qui vols comparar",
  "players.clear": "Desmarca'ls",
} satisfies Translation<typeof en>;
