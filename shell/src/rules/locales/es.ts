import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "house.title": "Normas de la casa",
  "house.stake": "La cuota",
  "house.paid": "Has pagado",
  "house.unpaid": "No consta que hayas pagado",
  "house.private": "Solo tú y los administradores podéis ver si has pagado.",

  "rules.title": "Reglas",
  "rules.scoring": "Puntuación",
  "rules.version": "{{name}}, versión {{version}}",
  "rules.predict":
    "Pronostica el resultado de cada partido. El signo (1X2) es la victoria local, el empate o la victoria visitante.",
  "rules.predictOutcome":
    "Pronostica el signo de cada partido: 1 para la victoria local, X para el empate o 2 para la victoria visitante.",
  "rules.tiers": "Solo te llevas los puntos del primero de estos aciertos que consigas:",
  "rules.bonuses": "Cada uno de estos aciertos suma sus puntos:",
  "rules.byDegree": "Sus puntos pueden contar varias veces en un partido.",
  "rules.againstTheCrowd":
    "Si aciertas el signo, sus puntos cuentan una vez por cada quinta parte entera de los pronósticos del partido que lo ha fallado: hasta cuatro veces.",
  "rules.table": "Puntos por tipo de jornada",
  "rules.type": "Jornada",
  "rules.rule": "Acierto",
  "rules.tieBreaks":
    "Los empates a puntos se deshacen con estos criterios, por orden, y si el empate sigue se comparte posición:",
  "rules.noTieBreaks": "Quienes empatan a puntos comparten posición.",

  "rules.joker": "Comodín",
  "rules.jokerDoubles":
    "Tienes un comodín en cada jornada de dos partidos o más. Dobla todo lo que ganes en el partido donde lo pongas.",
  "rules.jokerMoves":
    "Tienes que haber pronosticado ese partido. Puedes mover el comodín hasta que el partido se cierre, y hasta entonces nadie más lo ve.",
  "rules.jokerVoid":
    "Si el partido se anula, recuperas el comodín para cualquier partido de la jornada que siga abierto.",

  "rules.examples": "Ejemplos",
  "rules.exampleResult": "El partido acaba {{score}}",
  "rules.examplePick": "Has pronosticado {{score}}",
  "rules.exampleLonePick": "Solo tú has pronosticado {{score}}",
  "rules.exampleJokerPick": "Has pronosticado {{score}}, con el comodín",
  "rules.exampleShare": "({{others}} de {{all}} jugadores han elegido otro signo)",

  "rules.notes": "Ten en cuenta",
  "rules.deadline":
    "Los pronósticos deben guardarse antes de que empiece el primer partido de la jornada, y después ya no se pueden cambiar. Hasta entonces, nadie más ve los tuyos.",
  "rules.deadlineByMatch":
    "Cada partido se cierra cuando empieza, o en la fecha límite de la jornada si no tiene hora. Hasta entonces puedes cambiar tu pronóstico, y nadie más lo ve.",
  "rules.results":
    "Solo un administrador puede introducir los resultados, y cada cambio queda en el historial.",
  "rules.standings": "La clasificación se actualiza automáticamente.",
  "rules.licences": "Licencias de terceros",
  "rules.log": "Historial de cambios",
} satisfies Translation<typeof en>;
