export default {
  "season.name": "Season name",
  "season.minutes": "Which score counts",
  "season.after90": "After 90 minutes",
  "season.after120": "After 120 minutes",
  "season.expected": "Matches in the whole season",
  "season.expectedHint":
    "Created or not. They only tell who can still win, and change no points. Put 0 for a round that you skip.",
  "error.invalid_match_count": "Type a whole number from 0 to {{limit}}.",
  "season.resultsStay": "Results that are already saved stay as they are.",
  "season.submit": "Save",
  "season.done": "Season saved.",
  "season.failed": "Could not save the season.",

  "newSeason.title": "New season",
  "newSeason.hint":
    "Members and rules stay, and everyone starts from zero. You can undo it while the new season is empty.",
  "newSeason.start": "Start a new season",
  "newSeason.question": "Finish {{season}}?",
  "newSeason.effects":
    "Its table becomes final. Everyone can still look at it, with its charts and results, but nothing in it can change.",
  "newSeason.open_one": "{{count}} open matchday will close, and its predictions will become visible.",
  "newSeason.open_other": "{{count}} open matchdays will close, and their predictions will become visible.",
  "newSeason.unscored_one": "{{count}} match has no result, and will pay nobody.",
  "newSeason.unscored_other": "{{count}} matches have no result, and will pay nobody.",
  "newSeason.name": "Name of the new season",
  "newSeason.submit": "Finish and start",
  "newSeason.done": "{{season}} has started.",
  "newSeason.failed": "Could not start the season.",

  "undoSeason.open": "Undo this season",
  "undoSeason.question": "Go back to {{last}}?",
  "undoSeason.effects":
    "{{season}} is deleted, and {{last}} goes on with today's members. Its matchdays that were open reopen if their deadline has not passed, with a note that their predictions had been visible.",
  "undoSeason.submit": "Go back",
  "undoSeason.done": "{{last}} is the current season again.",
  "undoSeason.failed": "Could not undo the season.",
  "error.season_not_empty": "It already has matchdays or adjustments. Delete them first.",
  "error.first_season": "There is no earlier season.",
} as const;
