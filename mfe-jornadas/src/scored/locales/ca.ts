import type { Translation } from "@quiniela/ui";
import page from "../../locales/ca";
import type en from "./en";

export default {
  ...page,

  "tabs.label": "Vistes de la jornada",
  "tabs.matches": "Partits",
  "tabs.everyone": "Tothom",

  "standing.points_one": "punt",
  "standing.points_other": "punts",
  "standing.pointsSoFar_one": "punt per ara",
  "standing.pointsSoFar_other": "punts per ara",
  "standing.table": "a la general",
  "standing.jornada": "a la jornada",

  "place.one": "{{rank}}a",
  "place.two": "{{rank}}a",
  "place.few": "{{rank}}a",
  "place.other": "{{rank}}a",

  "row.played": "Final",
  "row.locked": "Tancat",
  "row.pointsSoFar": "Punts per ara",

  "picks.none": "Sense pronòstic",
  "picks.noneShort": "N/P",
  "picks.exact": "Exacte",
  "picks.outcome": "1X2",
  "picks.sign": "Encert",

  "news.title": "Des de l'última visita",
  "news.won": "Has guanyat «{{jornada}}»",
  "news.up": "en puges {{places}}: {{place}} posició",
  "news.down": "en baixes {{places}}: {{place}} posició",
  "news.level": "{{place}} posició",
  "news.behind": "{{name}} te'n treu {{points}}",
  "news.recap": "Resum",

  "match.played": "Final",
  "match.mine": "El teu pronòstic",
  "match.hidden": "Els pronòstics de tothom queden amagats fins que es tanqui el partit.",
  "match.everyoneLive": "Tothom, tal com va",
  "picks.of": "Pronòstics: {{match}}",
  "picks.more": "{{count}} més",
  "split.title": "Com ha pronosticat el grup:",
  "split.commonest": "Els més repetits: {{scores}}",

  "grid.title": "Els pronòstics de tothom",
  "grid.player": "Jugador",
  "grid.points": "Pts",
  "grid.hidden": "Amagat fins que es tanqui el partit",
  "grid.picked": "Pronosticat, amagat fins que es tanqui el partit",
  "grid.pending": "Pendent",
  "grid.legend": "Les xifres petites són els punts. N/P: sense pronòstic.",
  "grid.legendHidden": "✓: pronosticat; es veurà quan es tanqui el partit.",
  "grid.legendJoker": "Subratllat: comodí.",

  "need.title": "Què necessito?",
  "need.now": "ara, {{place}} posició",
  "need.axes": "La teva posició segons el resultat final. Files: {{teamA}}. Columnes: {{teamB}}.",
  "need.signs": "La teva posició segons el signe final.",
  "need.sign": "signe {{sign}}",
  "need.othersLive": "Els altres partits en joc compten tal com van.",
  "need.current": "tal com va",
  "need.climb": "Amb un {{score}} puges i quedes en {{place}} posició.",
  "need.hold": "Amb un {{score}} continues en {{place}} posició.",
  "need.drop": "Amb un {{score}} baixes, però quedes en {{place}} posició.",
  "need.same.score": "Amb qualsevol resultat probable quedes en {{place}} posició.",
  "need.same.outcome": "Amb qualsevol signe quedes en {{place}} posició.",

  "imagine.title": "Imagina els resultats",
  "imagine.hint": "Només ho veus tu, i no es desa res. Un partit en blanc compta tal com va.",
  "imagine.mine": "Posa-hi els meus pronòstics",
  "imagine.clear": "Esborra",
  "imagine.table": "Classificació imaginada",
  "imagine.myPlace": "Quedaries en {{place}} posició.",

  "results.title": "Resultats · {{jornada}}",
  "results.unset": "N/D - N/D",
} satisfies Translation<typeof en>;
