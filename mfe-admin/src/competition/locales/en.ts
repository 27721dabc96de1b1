export default {
  "competition.champions-league": "Champions League",
  "competition.laliga": "LaLiga",
  "competition.premier-league": "Premier League",
  "competition.world-cup": "World Cup",
  "competition.euro": "Euro",
  "competition.bundesliga": "Bundesliga",
  "competition.serie-a": "Serie A",
  "competition.ligue-1": "Ligue 1",
  "competition.primeira-liga": "Primeira Liga",
  "competition.eredivisie": "Eredivisie",
  "competition.segunda": "Segunda División",

  "competition.none": "From a list",
  "competition.noneHint":
    "The Champions League, the main leagues, the World Cup or the Euro, with no file to find.",
  "competition.choose": "Choose a competition",
  "competition.change": "Change the competition or its rounds",
  "competition.refresh": "Refresh",
  "competition.refreshHint":
    "Brings new kick-offs, draws and results. Volunteers keep the files, so they can be days or weeks behind.",
  "competition.written_one": "{{count}} matchday was added or changed.",
  "competition.written_other": "{{count}} matchdays were added or changed.",
  "competition.upToDate": "openfootball has nothing new.",
  "competition.review": "What is below needs your word.",
  "competition.credit": "The list's fixtures come from",
  "competition.skipped_one": "{{count}} matchday is left out, as the pool does not play its round.",
  "competition.skipped_other": "{{count}} matchdays are left out, as the pool does not play their rounds.",

  "competition.unreadable":
    "openfootball's file could not be read. A file of your own, pasted text or the feed will do instead.",
  "error.competition_missing":
    "openfootball has no file for it yet. A file of your own, pasted text or the feed will do meanwhile.",
  "error.competition_unreachable":
    "The server could not reach openfootball. Try again, or use a file, pasted text or the feed.",
  "error.competition_too_large":
    "openfootball's reply was too large to be a season. Use a file, pasted text or the feed.",
  "error.competition_unknown": "That competition is not in the list.",
} as const;
