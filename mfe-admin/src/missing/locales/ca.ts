import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "actions.missing": "Qui falta",
  "missing.title": "Qui falta: {{jornada}}",
  "missing.nobody": "Ningú: tothom ha fet els pronòstics.",
  "missing.players": "Jugadors amb pronòstics pendents",
  "missing.count_one": "Li falta {{count}} partit",
  "missing.count_other": "Li falten {{count}} partits",
  "missing.locked_one": "{{count}} ja tancat",
  "missing.locked_other": "{{count}} ja tancats",
  "missing.enter": "Introdueix",
  "missing.reminder": "Recordatori per al xat del grup",
  "missing.closes": "⚽ «{{jornada}}» es tanca {{date}}.",
  "missing.matchesClose_one": "⚽ {{jornada}}: {{matches}} es tanca {{date}}.",
  "missing.matchesClose_other": "⚽ {{jornada}}: {{matches}} es tanquen {{date}}.",
  "missing.matches": "{{matches}} partits",
  "missing.names": "Falten els pronòstics de: {{names}}.",
  "missing.many": "Falten els pronòstics de {{players}} jugadors. Ja tens els teus?",
  "enterPicks.title": "Pronòstics per a {{name}}",
  "enterPicks.effect":
    "Introdueix només el que t'hagi enviat. Tothom veurà que ho has introduït tu, i després no ho podràs canviar.",
  "enterPicks.halfFilled": "Encara no s'ha desat res. Completa o buida: {{matches}}.",
  "enterPicks.submit": "Desa els pronòstics",
  "enterPicks.done_one": "{{name}}: {{count}} pronòstic desat.",
  "enterPicks.done_other": "{{name}}: {{count}} pronòstics desats.",
  "enterPicks.failed": "No s'ha desat res.",
  "error.own_pick": "Aquí no pots introduir els teus propis pronòstics.",
  "error.pick_exists": "Mentrestant s'ha pronosticat el partit {{match}}. Torna a desar per enviar la resta.",
  "error.match_has_score": "El partit {{match}} ja té marcador. Torna a desar per enviar la resta.",
  "error.viewer_cannot_predict": "Els espectadors no poden fer pronòstics.",
} satisfies Translation<typeof en>;
