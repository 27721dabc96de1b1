export default {
  "results.title": "Results · {{jornada}}",
  "results.clear": "Clear",
  "results.undo": "Undo",
  "results.was": "Saved as {{score}}",
  "results.submit": "Save results",
  "results.done_one": "{{count}} result saved.",
  "results.done_other": "{{count}} results saved.",
  "results.failed": "Could not set result.",
  "results.halfFilled_one": "Not saved, as one side's goals are missing: {{matches}}.",
  "results.halfFilled_other": "Not saved, as each lacks one side's goals: {{matches}}.",
  "results.stillOpen": "This matchday is still open",
  "results.willClose":
    "A result closes it: players will no longer be able to change their predictions, and everyone will see them all.",
  "results.saveAndClose": "Save and close it",
  "results.matchesOpen_one": "This match is still open",
  "results.matchesOpen_other": "These matches are still open",
  "results.willCloseMatches_one":
    "A score closes {{matches}}, and everyone will see its predictions. No other match closes.",
  "results.willCloseMatches_other":
    "A score closes {{matches}}, and everyone will see their predictions. No other match closes.",
  "results.saveAndCloseMatches_one": "Save and close it",
  "results.saveAndCloseMatches_other": "Save and close them",
} as const;
