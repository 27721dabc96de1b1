import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import typing from "../../typing/locales/es";
import type en from "./en";

export default {
  ...common,
  ...typing,

  "scoring.inForce": "En vigor: {{name}}, versión {{version}}.",
  "scoring.choose": "Reglas de puntuación",
  "scoring.about.own": "Las reglas tal como están ahora.",
  "scoring.about.classic": "8 puntos por el resultado exacto o 4 por el signo, y más en cada ronda.",
  "scoring.about.four-three-two":
    "4 puntos por el resultado exacto, 3 por el ganador y la diferencia de goles, o 2 por el signo.",
  "scoring.about.close-call": "6 puntos por el resultado exacto, 3 por quedarse a un gol, o 2 por el signo.",
  "scoring.about.add-up":
    "3 puntos por el signo, 3 por la diferencia de goles, 2 por los goles de cada equipo y 5 por un resultado exacto poco elegido, todo sumado.",
  "scoring.about.underdog":
    "Como 4-3-2, y acertar el signo suma 1 punto por cada quinta parte de los jugadores que lo ha fallado.",
  "scoring.aboutOutcomes": "{{prizes}}, y más en las últimas rondas.",
  "scoring.customise": "Ajustar los puntos y las reglas",
  "scoring.rulesFailed": "No se han podido cargar algunas reglas propias de esta quiniela.",

  "scoring.types": "Tipos de jornada",
  "scoring.typesHint":
    "Cada tipo tiene sus puntos. Si le cambias el nombre, también cambia en sus jornadas. Si tiene alguna, no se puede eliminar.",
  "scoring.type": "Tipo {{number}}",
  "scoring.countLeague":
    "Cada liga tiene su número de partidos. Después de guardar, indícalo en Temporada para que la clasificación pueda decir quién puede ganar aún.",
  "scoring.addType": "Añadir un tipo",
  "scoring.tiers": "Niveles",
  "scoring.tiersHint": "Solo puntúa el primero que se cumple: pon arriba el más difícil.",
  "scoring.hiddenTier": "Aquí no puntuaría nunca: siempre se cumple antes un nivel de más arriba. Súbelo.",
  "scoring.tiersAdd": "Añadir un nivel",
  "scoring.bonuses": "Bonificaciones",
  "scoring.bonusesHint": "Cada una que se cumple suma sus puntos.",
  "scoring.bonusesAdd": "Añadir una bonificación",
  "scoring.tieBreaks": "Desempates",
  "scoring.tieBreaksHint": "Separan a los empatados a puntos, en este orden.",
  "scoring.tieBreaksStay": "Tus desempates se mantienen, así que se guardarán como reglas de la casa.",
  "scoring.tieBreaksAdd": "Añadir un desempate",
  "scoring.byDegree": "Puntúa por grados: estos puntos pueden contar varias veces en un partido.",
  "scoring.needsScores": "Necesita goles, así que no cuenta mientras la temporada se juega al 1X2.",
  "scoring.paysNothing":
    "Ninguna de estas reglas valora el signo, así que nadie puntuaría en una temporada de 1X2.",
  "scoring.add": "Añadir",
  "scoring.versioned": "{{label}} (versión {{version}})",
  "scoring.up": "Subir: {{name}}",
  "scoring.down": "Bajar: {{name}}",
  "scoring.remove": "Quitar: {{name}}",

  "scoring.badPoints": "Escribe un número entero de 0 a 10.000.",
  "scoring.badTypeName": "Ponle un nombre distinto de los demás, de hasta {{limit}} caracteres.",
  "scoring.badRule": "Esta regla no está instalada. Quítala.",
  "scoring.noTypes": "Añade al menos un tipo.",
  "scoring.typeInUse": "No se puede quitar, porque hay una jornada de este tipo.",

  "replay.title": "La temporada hasta ahora, con estas reglas",
  "replay.noResults": "Como aún no hay resultados, nadie cambia de posición.",
  "replay.nobodyMoves": "Nadie cambia de posición.",
  "replay.moves_one": "{{count}} jugador cambia de posición.",
  "replay.moves_other": "{{count}} jugadores cambian de posición.",
  "replay.gainsAndLosses": "Quién gana y quién pierde",
  "replay.gain_one": "{{points}} pt",
  "replay.gain_other": "{{points}} pts",
  "replay.player": "Jugador",
  "replay.today": "Ahora",
  "replay.draft": "Quedaría",
  "replay.move": "Cambio",
  "replay.up": "Sube {{count}}",
  "replay.down": "Baja {{count}}",

  "scoring.consequence":
    "Al guardar, se vuelve a puntuar toda la temporada, queda en el historial y se anuncia a los jugadores.",
  "scoring.discard": "Descartar",
  "scoring.submit": "Guardar las reglas",
  "scoring.done": "Reglas guardadas.",
  "scoring.failed": "No se han podido guardar las reglas.",
  "error.invalid_ruleset": "No encajan con la temporada tal como está ahora ({{place}}).",
} satisfies Translation<typeof en>;
