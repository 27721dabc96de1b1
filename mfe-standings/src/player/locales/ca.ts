import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import { tableTexts } from "../../table/table-texts";
import type en from "./en";

export default {
  ...common,
  ...tableTexts.ca,

  "player.unknown": "Aquesta adreça no és de ningú de la classificació. Potser ha deixat la quiniela.",
  "player.nothingPlayed": "Encara no hi ha cap partit amb resultat.",
  "player.nothingPicked": "No ha fet cap pronòstic per als partits jugats fins ara.",
  "player.adjustments": "Ajustos",
  "player.questions": "Preguntes extra",
  "player.adjusted": "Un administrador ha donat o tret aquests punts a mà. Compten en el total.",
  "player.rankOf": "Posició (de {{players}})",
  "player.jornadasWon": "Jornades guanyades",
  "player.live_one":
    "Aquesta pàgina només compta els resultats finals. Amb els partits en joc: posició {{rank}}, amb {{count}} punt.",
  "player.live_other":
    "Aquesta pàgina només compta els resultats finals. Amb els partits en joc: posició {{rank}}, amb {{count}} punts.",

  "player.hitRates": "Encerts",
  "player.exact": "Exactes ({{hits}})",
  "player.outcome": "1X2 ({{hits}})",
  "player.sign": "Signes encertats ({{hits}})",
  "player.miss": "Fallats ({{hits}})",
  "player.picked": "Partits pronosticats: {{picked}} de {{played}} jugats.",

  "player.bestCall": "El millor encert",
  "player.bestExact_one": "L'únic resultat exacte entre {{picked}} pronòstics.",
  "player.bestExact_other": "{{count}} de {{picked}} van encertar el resultat exacte.",
  "player.bestOutcome_one":
    "Va pronosticar {{prediction}}, l'únic signe encertat entre {{picked}} pronòstics.",
  "player.bestOutcome_other": "Va pronosticar {{prediction}}. {{count}} de {{picked}} van encertar el signe.",
  "player.bestAlone": "Va pronosticar {{prediction}}. Ningú més no va pronosticar aquest partit.",

  "player.duel": "Cara a cara amb tu",
  "player.ahead_one": "Li treus {{count}} punt.",
  "player.ahead_other": "Li treus {{count}} punts.",
  "player.behind_one": "Et treu {{count}} punt.",
  "player.behind_other": "Et treu {{count}} punts.",
  "player.level": "Esteu empatats a punts.",
  "player.youWon": "Guanyes tu",
  "player.drawn": "Empats",
  "player.theyWon": "Guanya {{name}}",
  "player.neverMet": "Encara no heu jugat cap jornada tots dos.",
  "player.duelBasis":
    "Jornades que heu jugat tots dos. Pronòstics idèntics: {{samePicks}} de {{bothPicked}}.",

  "player.perJornada": "Punts per jornada",
  "player.jornada": "Jornada",
  "player.topScore": "Millor",
  "player.won": "Guanyada",
  "player.unfinished": "En curs",
  "player.satOut": "No va jugar",
} satisfies Translation<typeof en>;
