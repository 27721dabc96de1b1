import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "standings.title": "Standings",
  "standings.afterJornada": "after {{name}}",
  "standings.afterRound": "after {{name}}",
  "standings.empty": "No players have registered yet.",
  "standings.myPlace_one": "You are number {{rank}} of {{players}}, with {{count}} point.",
  "standings.myPlace_other": "You are number {{rank}} of {{players}}, with {{count}} points.",
  "standings.rank": "Position",
  "standings.player": "Player",
  "standings.exact": "Exact",
  "standings.outcome": "1X2",
  "standings.points": "Points",
  "standings.up_one": "up {{count}} place",
  "standings.up_other": "up {{count}} places",
  "standings.down_one": "down {{count}} place",
  "standings.down_other": "down {{count}} places",
} as const;
