import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "page.title": "Jornades",
  "page.empty": "Encara no hi ha cap jornada. La primera apareixerà aquí tan bon punt es creï.",
  "page.credit": "Dades de futbol proporcionades per l'API de Football-Data.org",
  "page.gone": "Aquesta adreça no porta enlloc d'aquesta temporada.",
  "page.toCurrent": "Ves a la jornada actual",
  "page.nextUp_one": "{{jornada}}: et falta {{count}} pronòstic",
  "page.nextUp_other": "{{jornada}}: et falten {{count}} pronòstics",

  "heading.previous": "Jornada anterior",
  "heading.next": "Jornada següent",
  "heading.choose": "Tria una jornada",
  "heading.toPredict": "{{count}} per fer",
  "heading.closed": "Jornada tancada!",
  "heading.inPlay": "{{count}} en joc",
  "heading.exact": "exacte {{points}}",
  "heading.outcome": "1X2 {{points}}",
  "heading.reopened":
    "{{name}} ha reobert aquesta jornada ({{date}}). Els pronòstics de tothom ja havien estat visibles.",

  "group.live": "En joc",
  "group.played": "Acabats",
  "group.off": "No jugats",

  "row.live": "En joc",
  "row.yours": "El teu",
  "row.points": "Punts",
  "row.firstLeg": "Anada: {{match}}",
  "row.reopened":
    "{{name}} ha reobert aquest partit ({{date}}). Els pronòstics de tothom ja havien estat visibles.",

  "picks.source.organiser": "Introduït per l'organització",
  "picks.source.import": "Importat",

  "locks.jornada": "Es tanca d'aquí a {{time}}",
  "locks.first": "Primer tancament: {{time}}",
  "locks.next": "Proper tancament: {{time}}",

  "form.deadline": "Data límit: {{date}}",
  "form.picked": "{{picked}} de {{total}}",
  "form.progress": "Pronòstics desats",
  "form.recent": "Últims partits: {{results}}",
  "form.won": "victòria",
  "form.drew": "empat",
  "form.lost": "derrota",
  "form.wonLetter": "V",
  "form.drewLetter": "E",
  "form.lostLetter": "D",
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

  "joker.free": "El comodí (×2) dobla un partit.",
  "joker.toPlay": "Falta el comodí",
  "joker.spent": "Ja tens el comodí en un partit tancat.",

  "error.jornada_closed": "La jornada ja s'ha tancat.",
  "error.jornada_open": "La jornada encara està oberta.",
  "error.match_locked": "El partit {{match}} ja s'ha tancat.",
  "error.jokers_off": "Aquesta temporada no té comodins.",
  "error.joker_needs_pick": "El comodí hi anirà quan pronostiquis aquest partit.",
  "error.joker_needs_matches": "Una jornada d'un sol partit no té comodí.",
  "error.viewer_cannot_predict": "Els espectadors no poden fer pronòstics.",
} satisfies Translation<typeof en>;
