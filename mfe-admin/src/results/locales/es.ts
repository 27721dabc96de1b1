import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "results.title": "Resultados · {{jornada}}",
  "results.clear": "Borrar",
  "results.undo": "Deshacer",
  "results.was": "Guardado: {{score}}",
  "results.submit": "Guardar resultados",
  "results.done_one": "Se ha guardado {{count}} resultado.",
  "results.done_other": "Se han guardado {{count}} resultados.",
  "results.failed": "No se ha podido guardar el resultado.",
  "results.halfFilled_one": "No se ha guardado, porque faltan los goles de un equipo: {{matches}}.",
  "results.halfFilled_other": "No se han guardado, porque les faltan los goles de un equipo: {{matches}}.",
  "results.stillOpen": "La jornada sigue abierta",
  "results.willClose":
    "Un resultado la cierra: los jugadores ya no podrán cambiar sus pronósticos, y quedarán a la vista de todos.",
  "results.saveAndClose": "Guardar y cerrarla",
  "results.matchesOpen_one": "El partido sigue abierto",
  "results.matchesOpen_other": "Los partidos siguen abiertos",
  "results.willCloseMatches_one":
    "Un marcador cierra {{matches}}, y todos verán sus pronósticos. No se cierra ningún otro partido.",
  "results.willCloseMatches_other":
    "Un marcador cierra {{matches}}, y todos verán sus pronósticos. No se cierra ningún otro partido.",
  "results.saveAndCloseMatches_one": "Guardar y cerrarlo",
  "results.saveAndCloseMatches_other": "Guardar y cerrarlos",
} satisfies Translation<typeof en>;
