import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "page.title": "Jornadas",
  "page.empty": "Aún no hay jornadas. La primera aparecerá aquí en cuanto se cree.",
  "page.credit": "Datos de fútbol proporcionados por la API de Football-Data.org",
  "page.gone": "Esta dirección no lleva a nada de esta temporada.",
  "page.toCurrent": "Ir a la jornada actual",
  "page.nextUp_one": "{{jornada}}: te falta {{count}} pronóstico",
  "page.nextUp_other": "{{jornada}}: te faltan {{count}} pronósticos",

  "heading.previous": "Jornada anterior",
  "heading.next": "Jornada siguiente",
  "heading.choose": "Elegir una jornada",
  "heading.toPredict": "{{count}} por hacer",
  "heading.closed": "¡Jornada cerrada!",
  "heading.inPlay": "{{count}} en juego",
  "heading.exact": "exacto {{points}}",
  "heading.outcome": "1X2 {{points}}",
  "heading.reopened":
    "{{name}} ha reabierto esta jornada ({{date}}). Los pronósticos de todos ya habían estado a la vista.",

  "group.live": "En juego",
  "group.played": "Terminados",
  "group.off": "No jugados",

  "row.live": "En juego",
  "row.yours": "El tuyo",
  "row.points": "Puntos",
  "row.firstLeg": "Ida: {{match}}",
  "row.reopened":
    "{{name}} ha reabierto este partido ({{date}}). Los pronósticos de todos ya habían estado a la vista.",

  "picks.source.organiser": "Introducido por la organización",
  "picks.source.import": "Importado",

  "locks.jornada": "Se cierra en {{time}}",
  "locks.first": "Primer cierre en {{time}}",
  "locks.next": "Próximo cierre en {{time}}",

  "form.deadline": "Fecha límite: {{date}}",
  "form.picked": "{{picked}} de {{total}}",
  "form.progress": "Pronósticos guardados",
  "form.recent": "Últimos partidos: {{results}}",
  "form.won": "victoria",
  "form.drew": "empate",
  "form.lost": "derrota",
  "form.wonLetter": "V",
  "form.drewLetter": "E",
  "form.lostLetter": "D",
  "form.submit": "Guardar pronósticos",
  "form.saving": "Guardando…",
  "form.unsaved_one": "{{count}} cambio sin guardar",
  "form.unsaved_other": "{{count}} cambios sin guardar",
  "form.missing_one": "Falta {{count}} partido",
  "form.missing_other": "Faltan {{count}} partidos",
  "form.allSaved": "Todo guardado",
  "form.matchSaved": "Guardado",
  "form.matchUnsaved": "Sin guardar",
  "form.done": "Pronósticos guardados.",
  "form.failed": "No se ha podido guardar el pronóstico. Lo que has escrito se conserva.",
  "form.halfFilled_one": "No se ha guardado, porque está a medio rellenar: {{matches}}.",
  "form.halfFilled_other":
    "No se han guardado {{count}} partidos, porque están a medio rellenar: {{matches}}.",

  "joker.free": "El comodín (×2) dobla un partido.",
  "joker.toPlay": "Falta el comodín",
  "joker.spent": "Ya tienes el comodín en un partido cerrado.",

  "error.jornada_closed": "La jornada ya se ha cerrado.",
  "error.jornada_open": "La jornada sigue abierta.",
  "error.match_locked": "El partido {{match}} ya se ha cerrado.",
  "error.jokers_off": "Esta temporada no tiene comodines.",
  "error.joker_needs_pick": "El comodín irá ahí cuando pronostiques ese partido.",
  "error.joker_needs_matches": "Una jornada de un solo partido no tiene comodín.",
  "error.viewer_cannot_predict": "Los espectadores no pueden hacer pronósticos.",
} satisfies Translation<typeof en>;
