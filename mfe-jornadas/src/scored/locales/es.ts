import type { Translation } from "@quiniela/ui";
import page from "../../locales/es";
import type en from "./en";

export default {
  ...page,

  "tabs.label": "Vistas de la jornada",
  "tabs.matches": "Partidos",
  "tabs.everyone": "Todos",

  "standing.points_one": "punto",
  "standing.points_other": "puntos",
  "standing.pointsSoFar_one": "punto por ahora",
  "standing.pointsSoFar_other": "puntos por ahora",
  "standing.table": "en la general",
  "standing.jornada": "en la jornada",

  "place.one": "{{rank}}.ª",
  "place.two": "{{rank}}.ª",
  "place.few": "{{rank}}.ª",
  "place.other": "{{rank}}.ª",

  "row.played": "Final",
  "row.locked": "Cerrado",
  "row.pointsSoFar": "Puntos por ahora",

  "picks.none": "Sin pronóstico",
  "picks.noneShort": "N/P",
  "picks.exact": "Exacto",
  "picks.outcome": "1X2",
  "picks.sign": "Acierto",

  "news.title": "Desde tu última visita",
  "news.won": "Has ganado «{{jornada}}»",
  "news.up": "subes {{places}}: {{place}} posición",
  "news.down": "bajas {{places}}: {{place}} posición",
  "news.level": "{{place}} posición",
  "news.behind": "{{name}} te saca {{points}}",
  "news.recap": "Resumen",

  "match.played": "Final",
  "match.mine": "Tu pronóstico",
  "match.hidden": "Los pronósticos de todos quedan ocultos hasta que se cierre el partido.",
  "match.everyoneLive": "Todos, tal como va",
  "picks.of": "Pronósticos: {{match}}",
  "picks.more": "{{count}} más",
  "split.title": "Cómo ha pronosticado el grupo:",
  "split.commonest": "Los más repetidos: {{scores}}",

  "grid.title": "Los pronósticos de todos",
  "grid.player": "Jugador",
  "grid.points": "Pts",
  "grid.hidden": "Oculto hasta que se cierre el partido",
  "grid.picked": "Pronosticado, oculto hasta que se cierre el partido",
  "grid.pending": "Pendiente",
  "grid.legend": "Las cifras pequeñas son los puntos. N/P: sin pronóstico.",
  "grid.legendHidden": "✓: pronosticado; se verá cuando se cierre el partido.",
  "grid.legendJoker": "Subrayado: comodín.",

  "need.title": "¿Qué necesito?",
  "need.now": "ahora, {{place}} posición",
  "need.axes": "Tu posición según el resultado final. Filas: {{teamA}}. Columnas: {{teamB}}.",
  "need.signs": "Tu posición según el signo final.",
  "need.sign": "signo {{sign}}",
  "need.othersLive": "Los demás partidos en juego cuentan tal como van.",
  "need.current": "tal como va",
  "need.climb": "Con un {{score}} subes a la {{place}} posición.",
  "need.hold": "Con un {{score}} mantienes la {{place}} posición.",
  "need.drop": "Con un {{score}} solo bajas a la {{place}} posición.",
  "need.same.score": "Con cualquier resultado probable quedas en {{place}} posición.",
  "need.same.outcome": "Con cualquier signo quedas en {{place}} posición.",

  "imagine.title": "Imagina los resultados",
  "imagine.hint": "Solo lo ves tú, y no se guarda nada. Un partido en blanco cuenta tal como va.",
  "imagine.mine": "Usar mis pronósticos",
  "imagine.clear": "Borrar",
  "imagine.table": "Clasificación imaginada",
  "imagine.myPlace": "Quedarías en {{place}} posición.",

  "results.title": "Resultados · {{jornada}}",
  "results.unset": "N/D - N/D",
} satisfies Translation<typeof en>;
