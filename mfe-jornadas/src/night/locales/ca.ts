import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "place.one": "{{rank}}a",
  "place.two": "{{rank}}a",
  "place.few": "{{rank}}a",
  "place.other": "{{rank}}a",

  "need.title": "Què necessito?",
  "need.match": "Partit",
  "need.myPick": "El teu pronòstic: {{score}}",
  "need.noPick": "No hi tens pronòstic",
  "need.now": "ara, {{place}} posició",
  "need.axes": "La teva posició segons el resultat final. Files: {{teamA}}. Columnes: {{teamB}}.",
  "need.othersLive": "Els altres partits en joc compten tal com van.",
  "need.unreachable": "Ja no és possible",
  "need.current": "tal com va",
  "need.climb": "Amb un {{score}} puges i quedes en {{place}} posició.",
  "need.hold": "Amb un {{score}} continues en {{place}} posició.",
  "need.drop": "Amb un {{score}} baixes, però quedes en {{place}} posició.",
  "need.same": "Amb qualsevol d'aquests resultats quedes en {{place}} posició.",

  "imagine.title": "Imagina els resultats",
  "imagine.hint": "Només ho veus tu, i no es desa res. Un partit en blanc compta tal com va.",
  "imagine.mine": "Posa-hi els meus pronòstics",
  "imagine.clear": "Esborra",
  "imagine.table": "Classificació imaginada",
  "imagine.myPlace": "Quedaries en {{place}} posició.",
  "imagine.up": "puja {{places}}",
  "imagine.down": "baixa {{places}}",
} satisfies Translation<typeof en>;
