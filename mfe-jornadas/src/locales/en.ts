import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "page.title": "Matchdays",
  "page.empty": "There are no matchdays yet. The first will appear here as soon as it is created.",
  "page.nothingOpen": "There is nothing to predict right now.",
  "page.nextUp_one": "{{jornada}}: {{count}} match to predict",
  "page.nextUp_other": "{{jornada}}: {{count}} matches to predict",

  "card.closesIn": "Closes in {{time}}",
  "card.deadline": "Deadline: {{date}}",
  "card.exactPoints": "exact {{points}}",
  "card.outcomePoints": "1X2 {{points}}",
  "card.picked": "{{picked}} of {{total}}",
  "card.progress": "Predictions saved",
  "card.matches_one": "{{count}} match",
  "card.matches_other": "{{count}} matches",
  "card.firstLeg": "First leg: {{match}}",
  "card.reopened": "{{name}} reopened this matchday ({{date}}). Everyone's predictions had been visible.",

  "form.submit": "Save predictions",
  "form.saving": "Saving…",
  "form.unsaved_one": "{{count}} unsaved change",
  "form.unsaved_other": "{{count}} unsaved changes",
  "form.missing_one": "{{count}} match to go",
  "form.missing_other": "{{count}} matches to go",
  "form.allSaved": "All saved",
  "form.matchSaved": "Saved",
  "form.matchUnsaved": "Not saved",
  "form.done": "Predictions saved.",
  "form.failed": "Could not save prediction. What you typed is kept.",
  "form.halfFilled_one": "Half filled in, so not saved: {{matches}}.",
  "form.halfFilled_other": "{{count}} matches are half filled in, so not saved: {{matches}}.",

  "closed.title": "Matchday Closed!",
  "closed.lost": "The matchday closed before what you typed here was saved: {{matches}}.",

  "picks.of": "Predictions for {{match}}",
  "picks.everyone": "All {{players}} players",
  "picks.pending": "Pending",
  "picks.none": "No prediction",
  "picks.noneShort": "N/P",
  "picks.source.organiser": "Entered by the organiser",
  "picks.source.import": "Imported",
  "picks.exact": "Exact",
  "picks.outcome": "1X2",

  "results.title": "Results · {{jornada}}",
  "results.previous": "Previous matchday",
  "results.next": "Next matchday",
  "results.unset": "N/A - N/A",

  "error.jornada_closed": "The matchday has closed.",
  "error.jornada_open": "The matchday is still open.",
  "error.viewer_cannot_predict": "Viewers cannot predict.",
} as const;
