import common from "@quiniela/ui/locales/en";
import { tableTexts } from "../../table/table-texts";

export default {
  ...common,
  ...tableTexts.en,

  "recap.title": "Recap",
  "recap.titleOf": "Recap · {{jornada}}",
  "recap.none": "There is no recap here yet. A matchday gets one when all its matches have been played.",
  "recap.previous": "Previous matchday",
  "recap.next": "Next matchday",

  "recap.winner_one": "Matchday winner",
  "recap.winner_other": "Joint winners",
  "recap.noWinner": "No winner",
  "recap.nobodyScored": "Nobody scored a point",
  "recap.points_one": "{{count}} point",
  "recap.points_other": "{{count}} points",
  "recap.pointsEach_one": "{{count}} point each",
  "recap.pointsEach_other": "{{count}} points each",
  "recap.climb": "Biggest climb",
  "recap.places_one": "Up {{count}} place, from {{from}} to {{to}}",
  "recap.places_other": "Up {{count}} places, from {{from}} to {{to}}",
  "recap.placesEach_one": "Up {{count}} place each",
  "recap.placesEach_other": "Up {{count}} places each",
  "recap.lone": "Lone right call",
  "recap.loneAmong": "Lone right call (1 of {{total}})",
  "recap.loneOutcome": "{{match}}: the only right outcome in {{picked}} predictions",
  "recap.loneExact": "{{match}}: the only exact score in {{picked}} predictions",
  "recap.withJoker": "{{call}}, and with the joker",
  "recap.top": "Top of the table",
  "recap.others": "{{others}} more",
  "recap.postponed_one": "{{count}} postponed match is still to be played.",
  "recap.postponed_other": "{{count}} postponed matches are still to be played.",

  "recap.shareText": "Share as text",
  "recap.sharePicture": "Share as picture",
  "recap.copy": "Copy the text",
  "recap.copied": "Recap copied. Paste it in your chat.",
  "recap.saved": "The picture is in your downloads.",
  "recap.copyByHand": "Copy this text and paste it in your chat",
} as const;
