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
  "standings.up_one": "up {{count}} place",
  "standings.up_other": "up {{count}} places",
  "standings.down_one": "down {{count}} place",
  "standings.down_other": "down {{count}} places",
} as const;
