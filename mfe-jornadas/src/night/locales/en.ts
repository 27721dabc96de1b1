import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "place.one": "{{rank}}st",
  "place.two": "{{rank}}nd",
  "place.few": "{{rank}}rd",
  "place.other": "{{rank}}th",

  "need.title": "What do I need?",
  "need.match": "Match",
  "need.myPick": "Your prediction: {{score}}",
  "need.noPick": "You made no prediction",
  "need.now": "now {{place}}",
  "need.axes": "Your position by final score. Rows: {{teamA}}. Columns: {{teamB}}.",
  "need.othersLive": "Other live scores count as they stand.",
  "need.unreachable": "No longer possible",
  "need.current": "as it stands",
  "need.climb": "{{score}} takes you up to {{place}}.",
  "need.hold": "{{score}} keeps you {{place}}.",
  "need.drop": "With {{score}} you drop only to {{place}}.",
  "need.same": "You are {{place}} with any of these scores.",

  "imagine.title": "Imagine the results",
  "imagine.hint": "Only you see this, and nothing is saved. A match left empty counts as it stands.",
  "imagine.mine": "Use my predictions",
  "imagine.clear": "Clear",
  "imagine.table": "Imagined standings",
  "imagine.myPlace": "You would be {{place}}.",
  "imagine.up": "up {{places}}",
  "imagine.down": "down {{places}}",
} as const;
