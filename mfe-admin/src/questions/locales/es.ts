import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "questions.count_one": "{{count}} pregunta",
  "questions.count_other": "{{count}} preguntas",
  "questions.add": "Haz una pregunta extra",
  "questions.hint":
    "Los jugadores responden donde pronostican, y cada acierto suma puntos. Nadie ve una respuesta hasta que se cierra su pregunta, ni siquiera tú.",
  "questions.open": "Abierta",
  "questions.awaiting": "Falta el resultado",
  "questions.decided": "Resuelta",
  "questions.more": "Más acciones",
  "questions.edit": "Editar",
  "questions.result": "Resultado",
  "questions.close": "Cerrar ahora",
  "questions.closeEffects": "Ya no podrá responder nadie, y todos verán las respuestas. No se puede reabrir.",
  "questions.delete": "Eliminar",
  "questions.deleteAnswers": "También se eliminarán sus respuestas. No se puede deshacer.",
  "questions.deletePoints":
    "También se eliminarán sus respuestas, y sus puntos saldrán de la clasificación. No se puede deshacer.",
  "questions.deleteFailed": "No se ha eliminado la pregunta.",

  "suggestion.champion": "Campeón",
  "suggestion.championText": "¿Qué equipo será el campeón?",
  "suggestion.finalists": "Finalistas",
  "suggestion.finalistsText": "¿Qué dos equipos jugarán la final?",
  "suggestion.relegated": "Descenso",
  "suggestion.relegatedText": "¿Qué equipos descenderán?",
  "suggestion.topScorer": "Máximo goleador",
  "suggestion.topScorerText": "¿Quién marcará más goles?",
  "suggestion.other": "Otra cosa",

  "question.newTitle": "Nueva pregunta",
  "question.editTitle": "Editar la pregunta",
  "question.text": "Pregunta",
  "question.options": "Opciones, una por línea",
  "question.listed_one": "{{count}} opción.",
  "question.listed_other": "{{count}} opciones. Cada jugador ve el nombre de una selección en su idioma.",
  "question.freeText":
    "Si no hay ninguna, los jugadores escriben su respuesta, y después marcas cuáles son correctas.",
  "question.useFreeText": "Dejar que la escriban",
  "question.useTeams": "Poner los equipos de la temporada",
  "question.count": "Respuestas por persona",
  "question.points": "Puntos por acierto",
  "question.dateHint": "Se cierra definitivamente a esta hora de tu zona horaria ({{zone}}).",
  "question.futureDate": "Escribe una fecha y una hora que aún no hayan pasado.",
  "question.keepsAnswers": "Las respuestas que ya hay se quedan como están, aunque quites su opción.",
  "question.movesPoints":
    "Ya tiene resultado: cambiar los puntos o las respuestas por persona mueve la clasificación.",
  "question.save": "Guardar la pregunta",
  "question.created": "Los jugadores ya pueden responderla.",
  "question.closedMeanwhile":
    "La pregunta se ha cerrado mientras la editabas. Los cambios se han guardado, pero el nuevo plazo no la reabre.",
  "question.failed": "No se ha guardado nada.",

  "questionResult.closes":
    "Sigue abierta. Un resultado la cierra definitivamente y muestra las respuestas de todos.",
  "questionResult.tick": "Marca lo que es correcto",
  "questionResult.tickSpellings": "Marca todas las respuestas correctas, se escriban como se escriban",
  "questionResult.players_one": "{{count}} jugador",
  "questionResult.players_other": "{{count}} jugadores",
  "questionResult.other": "Escribe una respuesta correcta",
  "questionResult.otherHint": "Por si no la ha dicho nadie.",
  "questionResult.unseenHint": "Una vez cerrada, vuelve aquí para marcar otras formas de escribirla.",
  "questionResult.save": "Guardar el resultado",
  "questionResult.clear": "Borrar el resultado",
  "questionResult.done": "La clasificación ya está al día.",
  "questionResult.failed": "No se ha guardado el resultado.",

  "error.text_required": "Esto no puede quedar vacío.",
  "error.invalid_count": "Escribe un número entero entre 1 y {{limit}}.",
  "error.too_many_options": "Una pregunta puede tener como máximo {{limit}} opciones.",
  "error.too_many_questions": "Una temporada puede tener como máximo {{limit}} preguntas.",
  "error.too_many_choices": "Elige como máximo {{limit}}.",
  "error.unknown_option": "«{{choice}}» ya no es una opción.",
} satisfies Translation<typeof en>;
