export default {
  "jornadas.count_one": "{{count}} matchday",
  "jornadas.count_other": "{{count}} matchdays",
  "jornadas.empty": "Import a whole season from a file, or create the first matchday by hand.",
  "jornadas.import": "Import",
  "jornadas.importSeason": "Import a season",
  "jornadas.matches_one": "{{count}} match",
  "jornadas.matches_other": "{{count}} matches",
  "jornadas.open": "Open",
  "jornadas.awaiting_one": "Closed · {{count}} result to enter",
  "jornadas.awaiting_other": "Closed · {{count}} results to enter",
  "jornadas.finished": "Finished",
} as const;
