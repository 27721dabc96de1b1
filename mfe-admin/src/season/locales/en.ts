export default {
  "season.name": "Season name",
  "season.minutes": "Which score counts",
  "season.after90": "After 90 minutes",
  "season.after120": "After 120 minutes",
  "season.resultsStay": "Results that are already saved stay as they are.",
  "season.submit": "Save",
  "season.done": "Season saved.",
  "season.failed": "Could not save the season.",
} as const;
