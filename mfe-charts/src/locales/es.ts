import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "charts.title": "Gráfico",
  "charts.noData": "Aún no hay datos. Los gráficos aparecerán con el primer resultado.",
  "charts.scores": "Puntos acumulados",
  "charts.ranks": "Posiciones",
  "charts.position": "posición {{rank}}",
  "charts.andMore": "y {{count}} más",
  "charts.keys": "Izquierda y derecha: jornada. Arriba y abajo: jugador.",
  "charts.showTable": "Ver como tabla",
  "charts.showChart": "Ver como gráfico",
  "charts.player": "Jugador",

  "players.title": "Jugadores",
  "players.hint": "Elige a quién comparar",
  "players.clear": "Desmarcar",
} satisfies Translation<typeof en>;
