import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import { tableTexts } from "../../table/table-texts";
import type en from "./en";

export default {
  ...common,
  ...tableTexts.ca,

  "recap.title": "Resum",
  "recap.titleOf": "Resum · {{jornada}}",
  "recap.none":
    "Aquí encara no hi ha cap resum. Cada jornada té el seu quan se n'han jugat tots els partits.",
  "recap.previous": "Jornada anterior",
  "recap.next": "Jornada següent",

  "recap.winner_one": "Guanya la jornada",
  "recap.winner_other": "Guanyen la jornada",
  "recap.noWinner": "Sense guanyador",
  "recap.nobodyScored": "Ningú no ha sumat cap punt",
  "recap.points_one": "{{count}} punt",
  "recap.points_other": "{{count}} punts",
  "recap.pointsEach_one": "{{count}} punt per cap",
  "recap.pointsEach_other": "{{count}} punts per cap",
  "recap.climb": "La gran remuntada",
  "recap.places_one": "Puja {{count}} posició: era en {{from}}a i ara és en {{to}}a",
  "recap.places_other": "Puja {{count}} posicions: era en {{from}}a i ara és en {{to}}a",
  "recap.placesEach_one": "Pugen {{count}} posició",
  "recap.placesEach_other": "Pugen {{count}} posicions",
  "recap.lone": "Encert en solitari",
  "recap.loneAmong": "Encert en solitari (1 de {{total}})",
  "recap.loneOutcome": "{{match}}: l'únic signe encertat entre {{picked}} pronòstics",
  "recap.loneExact": "{{match}}: l'únic resultat exacte entre {{picked}} pronòstics",
  "recap.withJoker": "{{call}}, i amb el comodí",
  "recap.top": "Al capdavant",
  "recap.others": "{{others}} més",
  "recap.postponed_one": "Queda {{count}} partit ajornat per jugar.",
  "recap.postponed_other": "Queden {{count}} partits ajornats per jugar.",

  "recap.shareText": "Comparteix el text",
  "recap.sharePicture": "Comparteix la imatge",
  "recap.copy": "Copia el text",
  "recap.copied": "Resum copiat. Enganxa'l al xat.",
  "recap.saved": "Tens la imatge a les baixades.",
  "recap.copyByHand": "Copia aquest text i enganxa'l al xat",
} satisfies Translation<typeof en>;
