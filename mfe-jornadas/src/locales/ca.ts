import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "page.title": "Jornades",
  "page.empty": "Encara no hi ha cap jornada. La primera apareixerà aquí tan bon punt es creï.",
  "page.nothingOpen": "Ara mateix no hi ha res per pronosticar.",
  "page.nextUp_one": "{{jornada}}: et falta {{count}} pronòstic",
  "page.nextUp_other": "{{jornada}}: et falten {{count}} pronòstics",

  "card.closesIn": "Es tanca d'aquí a {{time}}",
  "card.deadline": "Data límit: {{date}}",
  "card.exactPoints": "exacte {{points}}",
  "card.outcomePoints": "1X2 {{points}}",
  "card.picked": "{{picked}} de {{total}}",
  "card.progress": "Pronòstics desats",
  "card.matches_one": "{{count}} partit",
  "card.matches_other": "{{count}} partits",
  "card.firstLeg": "Anada: {{match}}",
  "card.reopened":
    "{{name}} ha reobert aquesta jornada ({{date}}). Els pronòstics de tothom ja havien estat visibles.",

  "form.submit": "Desa els pronòstics",
  "form.saving": "S'està desant…",
  "form.unsaved_one": "{{count}} canvi sense desar",
  "form.unsaved_other": "{{count}} canvis sense desar",
  "form.missing_one": "Falta {{count}} partit",
  "form.missing_other": "Falten {{count}} partits",
  "form.allSaved": "Tot desat",
  "form.matchSaved": "Desat",
  "form.matchUnsaved": "Sense desar",
  "form.done": "Pronòstics desats.",
  "form.failed": "No s'ha pogut desar el pronòstic. El que has escrit es conserva.",
  "form.halfFilled_one": "No s'ha desat, perquè està a mig omplir: {{matches}}.",
  "form.halfFilled_other": "No s'han desat {{count}} partits, perquè estan a mig omplir: {{matches}}.",

  "closed.title": "Jornada tancada!",
  "closed.lost": "La jornada s'ha tancat abans que es desés el que havies escrit aquí: {{matches}}.",

  "picks.of": "Pronòstics: {{match}}",
  "picks.everyone": "Tots els jugadors ({{players}})",
  "picks.pending": "Pendent",
  "picks.none": "Sense pronòstic",
  "picks.noneShort": "N/P",
  "picks.source.organiser": "Introduït per l'organització",
  "picks.source.import": "Importat",
  "picks.exact": "Exacte",
  "picks.outcome": "1X2",
  "picks.live": "En joc",
  "picks.soFar": "+{{points}} de moment",
  "split.title": "Com ha pronosticat el grup:",
  "split.commonest": "Els més repetits: {{scores}}",

  "results.title": "Resultats · {{jornada}}",
  "results.previous": "Jornada anterior",
  "results.next": "Jornada següent",
  "results.unset": "N/D - N/D",

  "error.jornada_closed": "La jornada ja s'ha tancat.",
  "error.jornada_open": "La jornada encara està oberta.",
  "error.viewer_cannot_predict": "Els espectadors no poden fer pronòstics.",
} satisfies Translation<typeof en>;
