import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "questions.title": "Preguntes extra",
  "questions.back": "Jornades",
  "questions.none": "Aquesta temporada no té preguntes extra.",
  "questions.secret":
    "Ningú no veu la teva resposta fins que es tanca la pregunta, ni tan sols qui organitza.",
  "questions.more_one": "{{count}} pregunta més",
  "questions.more_other": "{{count}} preguntes més",
  "questions.open_one": "{{count}} encara oberta",
  "questions.open_other": "{{count}} encara obertes",
  "questions.toAnswer": "{{count}} per respondre",
  "questions.seeAnswers": "Mira les respostes de tothom",

  "question.points_one": "{{count}} punt",
  "question.points_other": "{{count}} punts",
  "question.closes": "Es tanca {{date}}",
  "question.closesIn": "Es tanca d'aquí a {{time}}",
  "question.reopened":
    "Aquesta pregunta s'ha reobert ({{date}}). Les respostes de tothom havien estat visibles.",
  "question.awaiting": "Tancada. Encara no té resultat.",
  "question.result": "Resultat: {{choices}}.",
  "question.earned_one": "Guanyes {{count}} punt.",
  "question.earned_other": "Guanyes {{count}} punts.",

  "answer.slot": "Tria {{number}} de {{count}}",
  "answer.own": "La teva resposta",
  "answer.choose": "Tria…",
  "answer.none": "Sense resposta",
  "answer.type": "Escriu la resposta",
  "answer.saved": "Desat",
  "answer.saving": "Desant…",
  "answer.unsaved": "No desat",
  "answer.failed": "La resposta encara no s'ha desat. Es guarda en aquest dispositiu.",
  "answer.outdated": "La pregunta ha canviat des que vas respondre {{choices}}. Revisa la resposta.",

  "answers.title": "Les respostes de tothom",
  "answers.nobody": "No ha respost ningú.",
  "answers.right": "Encert",
  "answers.count_one": "{{count}} jugador",
  "answers.count_other": "{{count}} jugadors",
  "answers.more": "i {{count}} més",

  "error.question_closed": "La pregunta s'ha tancat.",
  "error.viewer_cannot_predict": "Els espectadors no poden respondre.",
} satisfies Translation<typeof en>;
