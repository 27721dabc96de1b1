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

  "game.lock": "When predictions close",
  "game.jornada": "By matchday",
  "game.jornadaMeans": "All its matches close together, at the deadline.",
  "game.jornadaNext":
    "Each open matchday will close as a whole, at the time when its first match would have.",
  "game.match": "By match",
  "game.matchMeans":
    "Each match closes at its own kick-off, and only then shows its predictions. It suits a league.",
  "game.matchNext":
    "Matchdays that have closed stay closed. A match with no kick-off still closes at its matchday's deadline.",
  "game.partlyLocked":
    "It cannot change until all of {{jornada}} has closed: some of its predictions are already visible.",
  "game.pick": "What players predict",
  "game.score": "The score",
  "game.scoreMeans": "How many goals each side scores.",
  "game.outcome": "1X2",
  "game.outcomeMeans": "Home win, draw or away win, in one tap. Only the rules about outcomes pay.",
  "game.hasJokers": "Jokers",
  "game.noJokers": "No jokers",
  "game.noJokersMeans": "Every match of a matchday is worth the same.",
  "game.jokers": "One a matchday",
  "game.jokersMeans": "Each player chooses one match that pays double, in matchdays of two or more.",
  "game.jokersGo": "The jokers that players have placed will be removed.",
  "error.jornada_partly_locked": "A matchday is partly closed. Wait until all its matches are.",
  "error.season_has_picks": "There are predictions already, so their kind can change only with a new season.",
  "error.joker_spent": "A joker has been played, so they stay until the season ends.",

  "byMatch.early": "{{match}} comes {{days}} days ahead of the rest of {{jornada}}, and closes all of it.",
  "byMatch.others_one": "The same goes for {{count}} other matchday.",
  "byMatch.others_other": "The same goes for {{count}} other matchdays.",
  "byMatch.lateDeadline":
    "The deadline of {{jornada}} is later than one of its kick-offs, so it cannot close as a whole.",
  "byMatch.remedy": "If the season closes by match, each match stays open until its own kick-off.",
  "byMatch.accept": "Switch to closing by match",
  "byMatch.done": "Each match now closes at its own kick-off.",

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
  "newSeason.undecided_one": "{{count}} bonus question has no result and will pay nobody.",
  "newSeason.undecided_other": "{{count}} bonus questions have no result and will pay nobody.",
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
  "error.season_not_empty": "It already has matchdays, questions or adjustments. Delete them first.",
  "error.first_season": "There is no earlier season.",
} as const;
