import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "actions.group": "Gestionar «{{jornada}}»",
  "actions.more": "Más acciones",
  "actions.results": "Resultados",
  "actions.live": "En directo",
  "actions.close": "Cerrar",
  "actions.reopen": "Reabrir",
  "actions.reopenMatch": "Reabrir un partido",
  "actions.edit": "Editar",
  "actions.delete": "Eliminar",

  "close.title": "¿Cerrar «{{jornada}}»?",
  "close.effect": "Los jugadores ya no podrán cambiar sus pronósticos, y quedarán a la vista de todos.",
  "close.byMatch_one": "Queda {{count}} partido abierto: se cerrará ahora, y todos verán sus pronósticos.",
  "close.byMatch_other":
    "Quedan {{count}} partidos abiertos: se cerrarán ahora, y todos verán sus pronósticos.",
  "close.submit": "Cerrar jornada",
  "close.done": "Jornada cerrada. Los jugadores ya no pueden cambiar sus pronósticos.",
  "close.failed": "No se ha podido cerrar la jornada.",

  "reopen.title": "¿Reabrir «{{jornada}}»?",
  "reopen.picksWereVisible":
    "Los pronósticos de todos han estado a la vista desde que se cerró. La jornada lo indicará, y también que la has reabierto tú.",
  "reopen.submit": "Reabrir jornada",
  "reopen.done": "Jornada reabierta.",
  "reopen.failed": "No se ha podido reabrir la jornada.",
  "reopen.byMatch": "Los partidos cuya hora de inicio ya ha pasado siguen cerrados.",
  "reopenMatch.title": "Reabrir un partido de «{{jornada}}»",
  "reopenMatch.match": "Partido",
  "reopenMatch.postponed": "Seguirá abierto mientras esté aplazado.",
  "reopenMatch.kickoff": "Inicio",
  "reopenMatch.kickoffHint": "Volverá a cerrarse a esta hora.",
  "reopenMatch.picksWereVisible":
    "Sus pronósticos han estado a la vista desde que se cerró. El partido lo indicará, y también que lo has reabierto tú.",
  "reopenMatch.submit": "Reabrir partido",
  "reopenMatch.done": "{{match}} vuelve a estar abierto.",
  "reopenMatch.failed": "No se ha podido reabrir el partido.",

  "delete.submit": "Eliminar jornada",
} satisfies Translation<typeof en>;
