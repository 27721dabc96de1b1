import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "questions.count_one": "{{count}} pregunta",
  "questions.count_other": "{{count}} preguntes",
  "questions.add": "Fes una pregunta extra",
  "questions.hint":
    "Els jugadors responen allà on pronostiquen, i cada encert suma punts. Ningú no veu cap resposta fins que la pregunta es tanca, ni tan sols tu.",
  "questions.open": "Oberta",
  "questions.awaiting": "Falta el resultat",
  "questions.decided": "Resolta",
  "questions.more": "Més accions",
  "questions.edit": "Edita",
  "questions.result": "Resultat",
  "questions.close": "Tanca-la ara",
  "questions.closeEffects": "Ja no podrà respondre ningú, i tothom veurà les respostes. No es pot reobrir.",
  "questions.delete": "Elimina",
  "questions.deleteAnswers": "També se n'eliminaran les respostes. No es pot desfer.",
  "questions.deletePoints":
    "També se n'eliminaran les respostes, i els punts sortiran de la classificació. No es pot desfer.",
  "questions.deleteFailed": "No s'ha eliminat la pregunta.",

  "suggestion.champion": "Campió",
  "suggestion.championText": "Quin equip serà el campió?",
  "suggestion.finalists": "Finalistes",
  "suggestion.finalistsText": "Quins dos equips jugaran la final?",
  "suggestion.relegated": "Descens",
  "suggestion.relegatedText": "Quins equips baixaran?",
  "suggestion.topScorer": "Màxim golejador",
  "suggestion.topScorerText": "Qui marcarà més gols?",
  "suggestion.other": "Una altra cosa",

  "question.newTitle": "Pregunta nova",
  "question.editTitle": "Edita la pregunta",
  "question.text": "Pregunta",
  "question.options": "Opcions, una per línia",
  "question.listed_one": "{{count}} opció.",
  "question.listed_other": "{{count}} opcions. Cada jugador veu el nom d'una selecció en la seva llengua.",
  "question.freeText":
    "Si no n'hi ha cap, els jugadors escriuen la resposta, i després marques quines són bones.",
  "question.useFreeText": "Deixa que l'escriguin",
  "question.useTeams": "Posa-hi els equips de la temporada",
  "question.count": "Respostes per cap",
  "question.points": "Punts per encert",
  "question.dateHint": "Es tanca definitivament a aquesta hora del teu fus horari ({{zone}}).",
  "question.futureDate": "Escriu una data i una hora que encara no hagin passat.",
  "question.keepsAnswers": "Les respostes que ja hi ha es queden com estan, encara que en treguis l'opció.",
  "question.movesPoints":
    "Ja té resultat: canviar-ne els punts o les respostes per cap mou la classificació.",
  "question.save": "Desa la pregunta",
  "question.created": "Els jugadors ja la poden respondre.",
  "question.closedMeanwhile":
    "La pregunta s'ha tancat mentre l'editaves. Els canvis s'han desat, però el termini nou no la reobre.",
  "question.failed": "No s'ha desat res.",

  "questionResult.closes":
    "Encara és oberta. Un resultat la tanca definitivament i mostra les respostes de tothom.",
  "questionResult.tick": "Marca el que és correcte",
  "questionResult.tickSpellings": "Marca totes les respostes bones, s'escriguin com s'escriguin",
  "questionResult.players_one": "{{count}} jugador",
  "questionResult.players_other": "{{count}} jugadors",
  "questionResult.other": "Escriu una resposta bona",
  "questionResult.otherHint": "Per si no l'ha dit ningú.",
  "questionResult.unseenHint": "Un cop tancada, torna aquí per marcar altres maneres d'escriure-la.",
  "questionResult.save": "Desa el resultat",
  "questionResult.clear": "Esborra el resultat",
  "questionResult.done": "La classificació ja està al dia.",
  "questionResult.failed": "No s'ha desat el resultat.",

  "error.text_required": "Això no pot quedar buit.",
  "error.invalid_count": "Escriu un nombre enter entre 1 i {{limit}}.",
  "error.too_many_options": "Una pregunta pot tenir com a màxim {{limit}} opcions.",
  "error.too_many_questions": "Una temporada pot tenir com a màxim {{limit}} preguntes.",
  "error.too_many_choices": "Tria'n com a màxim {{limit}}.",
  "error.unknown_option": "«{{choice}}» ja no és una opció.",
} satisfies Translation<typeof en>;
