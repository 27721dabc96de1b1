import common from "@quiniela/ui/locales/en";
import { tableTexts } from "../../table/table-texts";

export default {
  ...common,
  ...tableTexts.en,

  "player.unknown": "Nobody in this table has that address. They may have left the pool.",
  "player.nothingPlayed": "No match has a result yet.",
  "player.nothingPicked": "This player made no prediction for the matches played so far.",
  "player.adjustments": "Adjustments",
  "player.questions": "Bonus questions",
  "player.adjusted": "An admin gave or took these points by hand. They count in the total.",
  "player.rankOf": "Position out of {{players}}",
  "player.jornadasWon": "Matchdays won",
  "player.live_one":
    "This page counts final results only. With the matches in play: position {{rank}}, with {{count}} point.",
  "player.live_other":
    "This page counts final results only. With the matches in play: position {{rank}}, with {{count}} points.",

  "player.hitRates": "Hit rates",
  "player.exact": "Exact ({{hits}})",
  "player.outcome": "1X2 ({{hits}})",
  "player.sign": "Correct ({{hits}})",
  "player.miss": "Missed ({{hits}})",
  "player.picked": "Matches predicted: {{picked}} of the {{played}} played.",

  "player.bestCall": "Best call",
  "player.bestExact_one": "The only exact score among {{picked}}.",
  "player.bestExact_other": "{{count}} of {{picked}} had the exact score.",
  "player.bestOutcome_one": "Predicted {{prediction}}, the only right outcome among {{picked}}.",
  "player.bestOutcome_other": "Predicted {{prediction}}. {{count}} of {{picked}} had the outcome.",
  "player.bestAlone": "Predicted {{prediction}}. Nobody else predicted this match.",

  "player.duel": "Head to head with you",
  "player.ahead_one": "You are {{count}} point ahead.",
  "player.ahead_other": "You are {{count}} points ahead.",
  "player.behind_one": "You are {{count}} point behind.",
  "player.behind_other": "You are {{count}} points behind.",
  "player.level": "You are level on points.",
  "player.youWon": "You won",
  "player.drawn": "Drawn",
  "player.theyWon": "{{name}} won",
  "player.neverMet": "You have not yet played the same matchday.",
  "player.duelBasis":
    "Matchdays that you both played. Identical predictions: {{samePicks}} of {{bothPicked}}.",

  "player.perJornada": "Points per matchday",
  "player.jornada": "Matchday",
  "player.topScore": "Best",
  "player.won": "Won",
  "player.unfinished": "Under way",
  "player.satOut": "No predictions",
} as const;
