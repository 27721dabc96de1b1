export default {
  "feed.title": "Automatic results",
  "feed.why": "With a free token from football-data.org, fixtures and results arrive by themselves.",
  "feed.delayed":
    "On the free plan, scores are delayed. For live goals you need a paid plan, or to enter them yourself.",
  "feed.credit": "Football data provided by the Football-Data.org API",
  "feed.newSeason": "The token is saved, but this season does not follow a competition yet.",
  "feed.following": "Following {{competition}} {{year}} at football-data.org.",
  "feed.syncedAt": "Last sync: {{when}}",
  "feed.neverSynced": "It has not synced yet.",
  "feed.nextAt": "Next: {{when}}",
  "feed.lastFailed": "The last attempt failed.",
  "feed.setUp": "Set up",
  "feed.settings": "Settings",
  "feed.syncNow": "Sync now",

  "feed.token": "football-data.org token",
  "feed.tokenHint":
    "You get one by registering at football-data.org. It stays on the server, and is never shown again.",
  "feed.tokenKept": "Leave it empty to keep the saved one.",
  "feed.competition": "Competition code",
  "feed.competitionHint": "CL is the Champions League, PD La Liga, and WC the World Cup.",
  "feed.year": "Year in which the season starts",
  "feed.yearHint": "2026 for 2026-27.",
  "feed.save": "Save and sync",
  "feed.disconnect": "Forget the token",

  "feed.noticeFailed": "The last sync with football-data.org failed.",
  "feed.noticeScores_one": "{{count}} score is waiting for you to confirm it.",
  "feed.noticeScores_other": "{{count}} scores are waiting for you to confirm them.",

  "feed.confirm": "Confirm",
  "feed.names_one":
    "{{count}} team name is new to this season. No match is added until you say which team it is.",
  "feed.names_other":
    "{{count}} team names are new to this season. No match is added until you say which teams they are.",
  "feed.leftOut_one":
    "{{count}} match at football-data.org is not in this season: it was removed, or it needs your decision.",
  "feed.leftOut_other":
    "{{count}} matches at football-data.org are not in this season: they were removed, or they need your decision.",
  "feed.otherSeason":
    "The matches at football-data.org look like another season's, so none is synced. Check the year.",
  "feed.review": "Review",

  "error.invalid_token": "Paste the token alone, with no spaces inside.",
  "error.invalid_competition": "Type a code of 2 to 6 letters or digits, such as CL.",
  "error.invalid_year": "Type a year of four digits.",
  "error.sync_too_soon": "football-data.org limits its requests. Try again in {{seconds}} s.",
  "error.feed_bad_token": "football-data.org does not accept the token. Paste it again in the settings.",
  "error.feed_not_in_plan": "Your football-data.org plan does not include that competition or season.",
  "error.feed_unknown_source":
    "football-data.org does not know that competition or season. Check the code and the year.",
  "error.feed_no_matches": "football-data.org has no matches for that season yet.",
  "error.feed_rate_limited": "The token has been used too often. The server waits and tries again.",
  "error.feed_provider_fault": "football-data.org has a problem. The server will try again.",
  "error.feed_unreachable": "football-data.org did not answer. The server will try again.",
  "error.feed_redirected":
    "football-data.org pointed to another address. The token is sent nowhere else, so the server did not follow.",
  "error.feed_too_large": "The answer from football-data.org was over 5 MB, and was not read.",
  "error.feed_unreadable": "The answer from football-data.org could not be read. The server will try again.",
} as const;
