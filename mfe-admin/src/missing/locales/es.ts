import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "actions.missing": "Quién falta",
  "missing.title": "Quién falta: {{jornada}}",
  "missing.nobody": "Nadie: todo el mundo ha hecho sus pronósticos.",
  "missing.players": "Jugadores con pronósticos pendientes",
  "missing.count_one": "Le falta {{count}} partido",
  "missing.count_other": "Le faltan {{count}} partidos",
  "missing.locked_one": "{{count}} ya cerrado",
  "missing.locked_other": "{{count}} ya cerrados",
  "missing.enter": "Introducir",
  "missing.reminder": "Recordatorio para el chat del grupo",
  "missing.closes": "⚽ «{{jornada}}» se cierra el {{date}}.",
  "missing.matchesClose_one": "⚽ {{jornada}}: {{matches}} se cierra el {{date}}.",
  "missing.matchesClose_other": "⚽ {{jornada}}: {{matches}} se cierran el {{date}}.",
  "missing.matches": "{{matches}} partidos",
  "missing.names": "Faltan los pronósticos de: {{names}}.",
  "missing.many": "Faltan los pronósticos de {{players}} jugadores. ¿Ya tienes los tuyos?",
  "enterPicks.title": "Pronósticos de {{name}}",
  "enterPicks.effect":
    "Introduce solo lo que te haya enviado. Todos verán que lo has introducido tú, y después no podrás cambiarlo.",
  "enterPicks.halfFilled": "Aún no se ha guardado nada. Completa o vacía: {{matches}}.",
  "enterPicks.submit": "Guardar pronósticos",
  "enterPicks.done_one": "{{name}}: {{count}} pronóstico guardado.",
  "enterPicks.done_other": "{{name}}: {{count}} pronósticos guardados.",
  "enterPicks.failed": "No se ha guardado nada.",
  "error.own_pick": "Aquí no puedes introducir tus propios pronósticos.",
  "error.pick_exists":
    "Mientras tanto se ha pronosticado el partido {{match}}. Vuelve a guardar para enviar el resto.",
  "error.match_has_score": "El partido {{match}} ya tiene marcador. Vuelve a guardar para enviar el resto.",
  "error.viewer_cannot_predict": "Los espectadores no pueden hacer pronósticos.",
} satisfies Translation<typeof en>;
