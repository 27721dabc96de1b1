import common from "@quiniela/ui/locales/en";
import typing from "../../typing/locales/en";

export default {
  ...common,
  ...typing,

  "scoring.inForce": "In force: {{name}}, version {{version}}.",
  "scoring.choose": "Rules to play by",
  "scoring.about.own": "The rules as they are now.",
  "scoring.about.classic": "8 for the exact score or 4 for the outcome, and more in each round.",
  "scoring.about.four-three-two":
    "4 for the exact score, 3 for the winner and the goal difference, or 2 for the outcome.",
  "scoring.about.close-call": "6 for the exact score, 3 for missing by a goal, or 2 for the outcome.",
  "scoring.about.add-up":
    "3 for the outcome, 3 for the goal difference, 2 for each side's goals and 5 for a rare exact score, all added.",
  "scoring.about.underdog":
    "As 4-3-2, and the right outcome adds 1 for each fifth of the players who got it wrong.",
  "scoring.aboutOutcomes": "{{prizes}}, and more in later rounds.",
  "scoring.customise": "Adjust points and rules",
  "scoring.rulesFailed": "Some of this pool's own rules could not be loaded.",

  "scoring.types": "Types of matchday",
  "scoring.typesHint":
    "Each type has its own points. Renaming one also renames it on its matchdays, and one that has matchdays cannot be removed.",
  "scoring.type": "Type {{number}}",
  "scoring.countLeague":
    "Each league has its own number of matches. After saving, enter it under Season so that the standings can show who can still win.",
  "scoring.addType": "Add a type",
  "scoring.tiers": "Tiers",
  "scoring.tiersHint": "Only the first that a prediction meets pays, so put the hardest first.",
  "scoring.hiddenTier": "It would never pay here: a tier above it always holds first. Move it up.",
  "scoring.tiersAdd": "Add a tier",
  "scoring.bonuses": "Bonuses",
  "scoring.bonusesHint": "Every one that a prediction meets adds its points.",
  "scoring.bonusesAdd": "Add a bonus",
  "scoring.tieBreaks": "Tie-breaks",
  "scoring.tieBreaksHint": "They separate players level on points, in this order.",
  "scoring.tieBreaksStay": "Your tie-breaks stay, so these will be saved as house rules.",
  "scoring.tieBreaksAdd": "Add a tie-break",
  "scoring.byDegree": "It pays by degree: these points may count several times in one match.",
  "scoring.needsScores": "It needs scores, so it counts for nothing while the season plays 1X2.",
  "scoring.paysNothing": "None of these rules judges outcomes, so nobody would score in a season of 1X2.",
  "scoring.add": "Add",
  "scoring.versioned": "{{label}} (version {{version}})",
  "scoring.up": "Move up: {{name}}",
  "scoring.down": "Move down: {{name}}",
  "scoring.remove": "Remove: {{name}}",

  "scoring.badPoints": "Enter a whole number from 0 to 10,000.",
  "scoring.badTypeName": "Give it a name of its own, of up to {{limit}} characters.",
  "scoring.badRule": "This rule is not installed. Remove it.",
  "scoring.noTypes": "Add at least one type.",
  "scoring.typeInUse": "A matchday has this type, so it cannot be removed.",

  "replay.title": "The season so far, with these rules",
  "replay.noResults": "There are no results yet, so nobody moves.",
  "replay.nobodyMoves": "Nobody changes position.",
  "replay.moves_one": "{{count}} player changes position.",
  "replay.moves_other": "{{count}} players change position.",
  "replay.gainsAndLosses": "Who gains and who loses",
  "replay.gain_one": "{{points}} pt",
  "replay.gain_other": "{{points}} pts",
  "replay.player": "Player",
  "replay.today": "Today",
  "replay.draft": "Would be",
  "replay.move": "Move",
  "replay.up": "Up {{count}}",
  "replay.down": "Down {{count}}",

  "scoring.consequence": "Saving rescores the whole season, goes in the log and is announced to the players.",
  "scoring.discard": "Discard",
  "scoring.submit": "Save the rules",
  "scoring.done": "Rules saved.",
  "scoring.failed": "Could not save the rules.",
  "error.invalid_ruleset": "They do not fit the season as it is now ({{place}}).",
} as const;
