import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import { tableTexts } from "../table/table-texts";
import type en from "./en";

export default {
  ...common,
  ...tableTexts.es,

  "standings.afterJornada": "tras la {{name}}",
  "standings.afterRound": "tras «{{name}}»",
  "standings.myPlace_one": "Estás en la posición {{rank}} de {{players}}, con {{count}} punto.",
  "standings.myPlace_other": "Estás en la posición {{rank}} de {{players}}, con {{count}} puntos.",
  "standings.adjusted_one": "Los totales incluyen {{count}} ajuste",
  "standings.adjusted_other": "Los totales incluyen {{count}} ajustes",
  "standings.questions_one": "Los totales incluyen {{count}} pregunta extra",
  "standings.questions_other": "Los totales incluyen {{count}} preguntas extra",
  "standings.questionsNote": "Los puntos de quienes han acertado.",
  "standings.adjustedBy":
    "Puntos que un administrador ha dado o quitado a mano. El historial dice quién ha sido.",
  "standings.live": "En juego · provisional",
  "tables.label": "Clasificaciones",
  "tables.season": "Temporada",
  "tables.jornada": "Jornada",
  "tables.period": "Periodo",
  "tables.groups": "Grupos",
  "tables.previous": "Jornada anterior",
  "tables.next": "Jornada siguiente",
  "tables.notStarted": "Aquí aún no hay ningún partido con marcador.",
  "tables.unknown": "La jornada o el grupo que pide esta dirección no existe.",
  "tables.matchesOnly": "Aquí solo cuentan los puntos de los partidos.",
  "tables.meanNote": "Cada grupo puntúa la media de sus jugadores.",
  "race.title": "Aún pueden ganar",
  "race.exactly": "{{count}} de {{players}}",
  "race.atMost": "como mucho {{count}} de {{players}}",
  "race.ifVoid": "si el partido {{match}} sigue anulado",
  "race.ifAllVoid": "si los {{count}} partidos anulados no se juegan",
  "race.winner": "{{name}} gana la quiniela",
  "race.shared": "Comparten la primera posición",
  "race.in": "Sigues en la pelea.",
  "race.out": "Ya no puedes acabar en primera posición.",
  "race.exactNote": "Según los resultados finales. Los partidos en juego no cuentan.",
  "race.boundNote":
    "El resto ya no puede alcanzar al líder ni ganando todos los puntos que quedan. Los partidos en juego no cuentan.",
} satisfies Translation<typeof en>;
