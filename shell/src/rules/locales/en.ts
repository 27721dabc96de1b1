import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "house.title": "House rules",
  "house.stake": "The stake",
  "house.paid": "You have paid",
  "house.unpaid": "Not marked as paid",
  "house.private": "Only you and the admins can see whether you have paid.",

  "rules.title": "Rules",
  "rules.scoring": "Scoring",
  "rules.version": "{{name}}, version {{version}}",
  "rules.predict": "Predict the score of each match. Its outcome (1X2) is a home win, a draw or an away win.",
  "rules.predictOutcome":
    "Predict the outcome of each match: 1 for a home win, X for a draw or 2 for an away win.",
  "rules.tiers": "You earn the points of the first of these that you get right, and never two of them:",
  "rules.bonuses": "Each of these that you get right adds its points:",
  "rules.byDegree": "Its points may count several times in one match.",
  "rules.againstTheCrowd":
    "If you get the outcome right, its points count once for each whole fifth of the match's predictions that got it wrong: up to four times.",
  "rules.table": "Points by type of matchday",
  "rules.type": "Matchday",
  "rules.rule": "You get right",
  "rules.tieBreaks":
    "Players level on points are separated by these, in order, and share a rank if still level:",
  "rules.noTieBreaks": "Players level on points share a rank.",

  "rules.joker": "Joker",
  "rules.jokerDoubles":
    "You have one joker in each matchday of two or more matches. It doubles all that you earn in the match that you put it on.",
  "rules.jokerMoves":
    "That match needs a prediction. You can move the joker until the match locks, and until then nobody else sees it.",
  "rules.jokerVoid":
    "If the match is made void, you get the joker back for any of that matchday's matches that is still open.",

  "rules.examples": "Examples",
  "rules.exampleResult": "The match ends {{score}}",
  "rules.examplePick": "You predicted {{score}}",
  "rules.exampleLonePick": "Only you predicted {{score}}",
  "rules.exampleJokerPick": "You predicted {{score}}, with your joker",
  "rules.exampleShare": "({{others}} of {{all}} players chose another outcome)",

  "rules.notes": "Good to know",
  "rules.deadline":
    "Predictions must be saved before the matchday's first match begins, and cannot change once it is under way. Until then, nobody else can see yours.",
  "rules.deadlineByMatch":
    "Each match locks at its kick-off, or at the matchday's deadline if it has no time set. Until then you can change your prediction, and nobody else can see it.",
  "rules.results": "Only an admin sets results, and every change goes in the pool's log.",
  "rules.standings": "The standings update automatically.",
  "rules.licences": "Third-party licences",
  "rules.log": "The pool's log",
} as const;
