import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "rules.title": "Rules",
  "rules.scoring": "Scoring",
  "rules.version": "{{name}}, version {{version}}",
  "rules.predict": "Predict the score of each match. Its outcome (1X2) is a home win, a draw or an away win.",
  "rules.tiers": "You earn the points of the first of these that you get right, and never two of them:",
  "rules.bonuses": "Each of these that you get right adds its points:",
  "rules.table": "Points by type of matchday",
  "rules.type": "Matchday",
  "rules.rule": "You get right",
  "rules.tieBreaks":
    "Players level on points are separated by these, in order, and share a rank if still level:",
  "rules.noTieBreaks": "Players level on points share a rank.",

  "rules.examples": "Examples",
  "rules.exampleResult": "The match ends {{score}}",
  "rules.examplePick": "You predicted {{score}}",
  "rules.exampleLonePick": "Only you predicted {{score}}",

  "rules.notes": "Good to know",
  "rules.deadline":
    "Predictions must be saved before the matchday's first match begins, and cannot change once it is under way. Until then, nobody else can see yours.",
  "rules.results": "Only an admin sets results, and every change goes in the pool's log.",
  "rules.standings": "The standings update automatically.",
  "rules.log": "The pool's log",
} as const;
