export default {
  "jornadas.count_one": "{{count}} matchday",
  "jornadas.count_other": "{{count}} matchdays",
  "jornadas.empty": "Create the first matchday, and players can start predicting.",
  "jornadas.matches_one": "{{count}} match",
  "jornadas.matches_other": "{{count}} matches",
  "jornadas.open": "Open",
  "jornadas.awaiting_one": "Closed · {{count}} result to enter",
  "jornadas.awaiting_other": "Closed · {{count}} results to enter",
  "jornadas.finished": "Finished",
} as const;
