import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "page.title": "Jornadas",
  "page.empty": "Aún no hay jornadas. La primera aparecerá aquí en cuanto se cree.",
  "page.nothingOpen": "Ahora mismo no hay nada que pronosticar.",
  "page.nextUp_one": "{{jornada}}: te falta {{count}} pronóstico",
  "page.nextUp_other": "{{jornada}}: te faltan {{count}} pronósticos",

  "card.closesIn": "Se cierra en {{time}}",
  "card.deadline": "Fecha límite: {{date}}",
  "card.exactPoints": "exacto {{points}}",
  "card.outcomePoints": "1X2 {{points}}",
  "card.picked": "{{picked}} de {{total}}",
  "card.progress": "Pronósticos guardados",
  "card.matches_one": "{{count}} partido",
  "card.matches_other": "{{count}} partidos",
  "card.firstLeg": "Ida: {{match}}",
  "card.reopened":
    "{{name}} ha reabierto esta jornada ({{date}}). Los pronósticos de todos ya habían estado a la vista.",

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

  "closed.title": "¡Jornada cerrada!",
  "closed.lost": "La jornada se ha cerrado antes de que se guardara lo que habías escrito aquí: {{matches}}.",

  "picks.of": "Pronósticos: {{match}}",
  "picks.everyone": "Todos los jugadores ({{players}})",
  "picks.pending": "Pendiente",
  "picks.none": "Sin pronóstico",
  "picks.noneShort": "N/P",
  "picks.source.organiser": "Introducido por la organización",
  "picks.source.import": "Importado",
  "picks.exact": "Exacto",
  "picks.outcome": "1X2",
  "picks.live": "En juego",
  "picks.soFar": "+{{points}} por ahora",
  "split.title": "Cómo ha pronosticado el grupo:",
  "split.commonest": "Los más repetidos: {{scores}}",

  "results.title": "Resultados · {{jornada}}",
  "results.previous": "Jornada anterior",
  "results.next": "Jornada siguiente",
  "results.unset": "N/D - N/D",

  "error.jornada_closed": "La jornada ya se ha cerrado.",
  "error.jornada_open": "La jornada sigue abierta.",
  "error.viewer_cannot_predict": "Los espectadores no pueden hacer pronósticos.",
} satisfies Translation<typeof en>;
