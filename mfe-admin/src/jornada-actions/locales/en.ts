export default {
  "actions.group": "Manage {{jornada}}",
  "actions.more": "More actions",
  "actions.results": "Results",
  "actions.live": "Live",
  "actions.close": "Close",
  "actions.reopen": "Reopen",
  "actions.reopenMatch": "Reopen a match",
  "actions.edit": "Edit",
  "actions.delete": "Delete",

  "close.title": "Close {{jornada}}?",
  "close.effect":
    "Players will no longer be able to change their predictions, and everyone will see them all.",
  "close.byMatch_one":
    "The {{count}} match that is still open closes now, and everyone will see its predictions.",
  "close.byMatch_other":
    "The {{count}} matches that are still open close now, and everyone will see their predictions.",
  "close.submit": "Close matchday",
  "close.done": "Matchday closed. Players can no longer change their predictions.",
  "close.failed": "Could not close matchday.",

  "reopen.title": "Reopen {{jornada}}?",
  "reopen.picksWereVisible":
    "Everyone's predictions have been visible since it closed. The matchday will say so, and that you reopened it.",
  "reopen.submit": "Reopen matchday",
  "reopen.done": "Matchday reopened.",
  "reopen.failed": "Could not reopen matchday.",
  "reopen.byMatch": "Matches whose kick-off has passed stay closed.",
  "reopenMatch.title": "Reopen a match of {{jornada}}",
  "reopenMatch.match": "Match",
  "reopenMatch.postponed": "It will stay open for as long as it is postponed.",
  "reopenMatch.kickoff": "Kick-off",
  "reopenMatch.kickoffHint": "It closes again at this time.",
  "reopenMatch.picksWereVisible":
    "Its predictions have been visible since it closed. The match will say so, and that you reopened it.",
  "reopenMatch.submit": "Reopen match",
  "reopenMatch.done": "{{match}} is open again.",
  "reopenMatch.failed": "Could not reopen the match.",

  "delete.submit": "Delete matchday",
} as const;
