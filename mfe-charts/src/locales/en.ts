import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "charts.title": "Chart",
  "charts.noData": "There is no data yet. The charts appear with the first result.",
  "charts.scores": "Cumulative points",
  "charts.ranks": "Positions",
  "charts.position": "position {{rank}}",
  "charts.andMore": "and {{count}} more",
  "charts.keys": "Left and right: matchday. Up and down: player.",
  "charts.showTable": "Show as table",
  "charts.showChart": "Show as chart",
  "charts.player": "Player",

  "players.title": "Players",
  "players.hint": "Choose whom to compare",
  "players.clear": "Clear",
} as const;
