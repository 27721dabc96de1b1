import common from "@quiniela/ui/locales/en";
import { tableTexts } from "../table/table-texts";

export default {
  ...common,
  ...tableTexts.en,

  "standings.afterJornada": "after {{name}}",
  "standings.afterRound": "after {{name}}",
  "standings.myPlace_one": "You are number {{rank}} of {{players}}, with {{count}} point.",
  "standings.myPlace_other": "You are number {{rank}} of {{players}}, with {{count}} points.",
  "standings.adjusted_one": "Totals include {{count}} adjustment",
  "standings.adjusted_other": "Totals include {{count}} adjustments",
  "standings.adjustedBy": "Points that an admin gave or took by hand. The log says who.",
  "standings.live": "Live · provisional",
  "tables.label": "Tables",
  "tables.season": "Season",
  "tables.jornada": "Matchday",
  "tables.period": "Period",
  "tables.groups": "Groups",
  "tables.previous": "Previous matchday",
  "tables.next": "Next matchday",
  "tables.notStarted": "No match here has a score yet.",
  "tables.unknown": "The matchday or group that this address asks for does not exist.",
  "tables.matchesOnly": "Only points from matches count here.",
  "tables.meanNote": "Each group scores the average of its players' points.",
  "race.title": "Can still win",
  "race.exactly": "{{count}} of {{players}}",
  "race.atMost": "at most {{count}} of {{players}}",
  "race.ifVoid": "if {{match}} stays void",
  "race.ifAllVoid": "if the {{count}} void matches stay void",
  "race.winner": "{{name}} wins the pool",
  "race.shared": "Share first place",
  "race.in": "You are not ruled out.",
  "race.out": "You can no longer come first.",
  "race.exactNote": "By final results. Live scores do not count.",
  "race.boundNote":
    "The rest cannot catch up, even by winning every point that is left. Live scores do not count.",
} as const;
