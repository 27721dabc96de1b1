import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "now.results_one": "Falta {{count}} resultat",
  "now.results_other": "Falten {{count}} resultats",
  "now.toPredict_one": "Falta {{count}} jugador per pronosticar",
  "now.toPredict_other": "Falten {{count}} jugadors per pronosticar",
  "now.toAnswer_one": "Falta {{count}} jugador per respondre",
  "now.toAnswer_other": "Falten {{count}} jugadors per respondre",
  "now.others": "{{others}} més",
  "now.unreachable": "Cap recordatori no arriba a {{names}}.",
  "now.noneReachable": "No els arriba cap recordatori.",
  "now.questions": "Preguntes extra",
  "now.feed": "Pendent de revisar",
  "now.lock": "Es tanca: {{date}}",
  "now.kickoff": "Pròxim partit: {{date}}",
  "now.done": "No queda res per fer",
  "now.nothing": "Ara mateix no tens res pendent.",
  "now.later": "Més endavant",
  "now.emptySeason": "Aquesta temporada encara no té jornades",
  "now.setUpHint": "Quatre passos curts: nom, competició, joc i invitació.",
  "now.setUp": "Prepara la quiniela",
  "now.allPlayed": "No hi ha cap partit a la vista",
  "now.allPlayedHint": "Afegeix les jornades següents, o comença una temporada nova a",
} satisfies Translation<typeof en>;
