import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "rules.title": "Reglas",
  "rules.scoring": "Puntuación",
  "rules.version": "{{name}}, versión {{version}}",
  "rules.predict":
    "Pronostica el resultado de cada partido. El signo (1X2) es la victoria local, el empate o la victoria visitante.",
  "rules.tiers": "Solo te llevas los puntos del primero de estos aciertos que consigas:",
  "rules.bonuses": "Cada uno de estos aciertos suma sus puntos:",
  "rules.table": "Puntos por tipo de jornada",
  "rules.type": "Jornada",
  "rules.rule": "Acierto",
  "rules.tieBreaks":
    "Los empates a puntos se deshacen con estos criterios, por orden, y si el empate sigue se comparte posición:",
  "rules.noTieBreaks": "Quienes empatan a puntos comparten posición.",

  "rules.examples": "Ejemplos",
  "rules.exampleResult": "El partido acaba {{score}}",
  "rules.examplePick": "Has pronosticado {{score}}",
  "rules.exampleLonePick": "Solo tú has pronosticado {{score}}",

  "rules.notes": "Ten en cuenta",
  "rules.deadline":
    "Los pronósticos deben guardarse antes de que empiece el primer partido de la jornada, y después ya no se pueden cambiar. Hasta entonces, nadie más ve los tuyos.",
  "rules.results":
    "Solo un administrador puede introducir los resultados, y cada cambio queda en el historial.",
  "rules.standings": "La clasificación se actualiza automáticamente.",
  "rules.log": "Historial de cambios",
} satisfies Translation<typeof en>;
