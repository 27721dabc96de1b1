import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "questions.title": "Preguntas extra",
  "questions.back": "Jornadas",
  "questions.none": "Esta temporada no tiene preguntas extra.",
  "questions.secret": "Nadie ve tu respuesta hasta que se cierra la pregunta, ni siquiera quien organiza.",
  "questions.more_one": "{{count}} pregunta más",
  "questions.more_other": "{{count}} preguntas más",
  "questions.open_one": "{{count}} aún abierta",
  "questions.open_other": "{{count}} aún abiertas",
  "questions.toAnswer": "{{count}} por responder",
  "questions.seeAnswers": "Mira las respuestas de todos",

  "question.points_one": "{{count}} punto",
  "question.points_other": "{{count}} puntos",
  "question.closes": "Se cierra el {{date}}",
  "question.closesIn": "Se cierra en {{time}}",
  "question.reopened":
    "Esta pregunta se ha reabierto ({{date}}). Las respuestas de todos habían sido visibles.",
  "question.awaiting": "Cerrada. Aún no tiene resultado.",
  "question.result": "Resultado: {{choices}}.",
  "question.earned_one": "Ganas {{count}} punto.",
  "question.earned_other": "Ganas {{count}} puntos.",

  "answer.slot": "Elección {{number}} de {{count}}",
  "answer.own": "Tu respuesta",
  "answer.choose": "Elige…",
  "answer.none": "Sin respuesta",
  "answer.type": "Escribe tu respuesta",
  "answer.saved": "Guardado",
  "answer.saving": "Guardando…",
  "answer.unsaved": "Sin guardar",
  "answer.failed": "La respuesta aún no se ha guardado. Se conserva en este dispositivo.",
  "answer.outdated": "La pregunta ha cambiado desde que respondiste {{choices}}. Revisa tu respuesta.",

  "answers.title": "Las respuestas de todos",
  "answers.nobody": "No ha respondido nadie.",
  "answers.right": "Acierto",
  "answers.count_one": "{{count}} jugador",
  "answers.count_other": "{{count}} jugadores",
  "answers.more": "y {{count}} más",

  "error.question_closed": "La pregunta se ha cerrado.",
  "error.viewer_cannot_predict": "Los espectadores no pueden responder.",
} satisfies Translation<typeof en>;
