export default {
  "import.box": "Drop a file or paste fixtures and results",
  "import.formats":
    "Excel, CSV, spreadsheet cells, one match a line, or a file from fixturedownload.com, openfootball or football-data.org.",
  "import.example": "Matchday 1\n16/09/2026 21:00 Barça - Inter 3-3",
  "import.choose": "Choose a file",
  "import.done": "Imported.",

  "failure.unopened": "It could not be opened. Check the file and your connection, and reload the page.",
  "failure.file_too_large": "It is larger than the limit of {{megabytes}} MB.",
  "failure.unpacked_too_large":
    "Once unpacked, the spreadsheet is larger than the limit of {{megabytes}} MB.",
  "failure.damaged_spreadsheet":
    "It is not an xlsx spreadsheet, or it is damaged. Save it again as xlsx or CSV.",
  "failure.damaged_json": "It is not valid JSON. It may have been cut short: download it again.",
  "failure.no_matches":
    "No match was found. Use a table with Home and Away columns, or lines such as “Barça - Inter 3-3”.",
  "failure.too_many_problems": "More than {{limit}} lines cannot be read.",
  "failure.too_many_matches": "It has more than the limit of {{limit}} matches.",
  "failure.too_many_jornadas": "It makes more than the limit of {{limit}} matchdays.",
  "failure.jornada_too_large": "{{name}} has more than the limit of {{limit}} matches.",

  "problems.count_one": "{{count}} thing to check",
  "problems.count_other": "{{count}} things to check",
  "problems.lines": "Line {{line}}:",
  "problems.matches": "Match {{line}}:",
  "problem.unreadable_line": "“{{text}}” is not a match, a round or a date. It is left out.",
  "problem.unreadable_date": "“{{text}}” is not a date or a time. The match goes in without it.",
  "problem.unreadable_score": "“{{text}}” is not a score. The match goes in without it.",
  "problem.wrong_weekday": "“{{text}}” does not fall on that day of the week. Check the date.",
  "problem.unread_column":
    "The column “{{text}}” was not read. If you need it, call it Result, Home goals, Away goals, Date or Time.",
  "problem.repeated_column":
    "The columns from the second “{{text}}” on were not read. Put that table below the first.",
  "problem.unclear_teams":
    "“{{text}}” has more than two names, so it is left out. Add a header row with Home and Away.",
  "problem.date_below":
    "“{{text}}” has no match below it. Put each date above its matches, or on their line.",
  "problem.unknown_status": "“{{text}}” is not a known status. The match goes in as not played.",
  "problem.missing_round": "“{{text}}” has no round, though others do. It goes in a separate matchday.",
  "problem.missing_team": "“{{text}}” lacks a team. It is left out.",
  "problem.invalid_team":
    "“{{text}}” needs two different names of up to {{limit}} characters. It is left out.",
  "problem.duplicate_match": "“{{text}}” is listed again in the same round. The later one counts.",

  "questions.title": "About the dates",
  "questions.why": "They can be read in more than one way, and deadlines depend on them.",
  "questions.zone": "Time zone",
  "questions.zoneHint": "“{{text}}” has no time zone. openfootball's Champions League is in Madrid time.",
  "questions.dateOrder": "Order of the date",
  "questions.dateOrderHint": "“{{text}}” could be either.",
  "questions.day-first": "Day, then month",
  "questions.month-first": "Month, then day",
  "questions.year": "Year",
  "questions.yearHint": "Of the first date, “{{text}}”.",
  "questions.submit": "Continue",

  "aliases.title": "Which teams are these?",
  "aliases.why":
    "The season does not have these names. Your answers are remembered, so that no match is added twice.",
  "aliases.newTeam": "A new team",
  "aliases.shared": "This team is chosen for another name too.",
  "aliases.confirm": "Confirm the teams",

  "preview.title": "Preview",
  "preview.summary": "New matches: {{added}} · Changed: {{changed}} · Unchanged: {{same}}",
  "preview.otherSeason":
    "Is this the right season? These dates are in {{theirs}}, and the pool's matchdays are in {{ours}}.",
  "preview.undrawn_one": "{{count}} match has no teams yet. Import again after the draw.",
  "preview.undrawn_other": "{{count}} matches have no teams yet. Import again after the draw.",
  "preview.kept_one": "{{count}} result set by hand differs from this source, and stays.",
  "preview.kept_other": "{{count}} results set by hand differ from this source, and stay.",
  "preview.folded_one": "{{count}} matchday is already up to date",
  "preview.folded_other": "{{count}} matchdays are already up to date",
  "preview.new": "New",
  "preview.changed": "Changed",
  "preview.unchanged": "Unchanged",
  "preview.newMatch": "New",
  "preview.changedMatch": "Changed",
  "preview.was": "was {{was}}",
  "preview.closes": "will be closed to predictions",
  "preview.overruled": "kept as set by hand; the source says {{score}}",
  "preview.type": "Type",
  "preview.chooseType": "Choose one",
  "preview.deadline": "Deadline",
  "preview.clash": "{{match}} is left out: one of its teams already has a match here. Edit that one instead.",
  "preview.waiting_one": "{{count}} matchday is left out until you give it a type and a deadline.",
  "preview.waiting_other": "{{count}} matchdays are left out until you give each a type and a deadline.",
  "preview.nothing": "There is nothing to change.",
  "preview.reviewDates": "Review the dates",
  "preview.reviewNames": "Review the teams",
  "preview.apply": "Apply the import",
  "preview.unconfirmed_one": "{{count}} score is not confirmed, and will be left out.",
  "preview.unconfirmed_other": "{{count}} scores are not confirmed, and will be left out.",
  "preview.failed": "Nothing was imported.",
  "preview.stale":
    "The season has just changed, so nothing was imported. The preview is now up to date: check it and apply again.",

  "doubts.title_one": "{{count}} score to confirm",
  "doubts.title_other": "{{count}} scores to confirm",
  "doubts.why":
    "There may have been extra time, and sources do not always say so. Confirm or correct the score at {{minutes}} minutes. Until then it is not stored.",
  "doubts.confirm": "Confirmed",
  "doubts.confirmAll": "Confirm all",

  "shortNames.title": "Short names for teams",
  "shortNames.why": "Optional. A short name replaces the long one in this season and in later imports.",
  "shortNames.taken": "Another team has this name.",
} as const;
