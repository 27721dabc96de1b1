import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "now.results_one": "Falta {{count}} resultado",
  "now.results_other": "Faltan {{count}} resultados",
  "now.toPredict_one": "Falta {{count}} jugador por pronosticar",
  "now.toPredict_other": "Faltan {{count}} jugadores por pronosticar",
  "now.toAnswer_one": "Falta {{count}} jugador por responder",
  "now.toAnswer_other": "Faltan {{count}} jugadores por responder",
  "now.others": "{{others}} más",
  "now.unreachable": "Ningún recordatorio llega a {{names}}.",
  "now.noneReachable": "No les llega ningún recordatorio.",
  "now.questions": "Preguntas extra",
  "now.feed": "Pendiente de revisar",
  "now.lock": "Se cierra: {{date}}",
  "now.kickoff": "Próximo partido: {{date}}",
  "now.done": "No queda nada por hacer",
  "now.nothing": "Ahora mismo no tienes nada pendiente.",
  "now.later": "Más adelante",
  "now.emptySeason": "Esta temporada aún no tiene jornadas",
  "now.setUpHint": "Cuatro pasos cortos: nombre, competición, juego e invitación.",
  "now.setUp": "Preparar la quiniela",
  "now.allPlayed": "No hay ningún partido a la vista",
  "now.allPlayedHint": "Añade las jornadas siguientes, o empieza una temporada nueva en",
} satisfies Translation<typeof en>;
