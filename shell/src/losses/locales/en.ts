export default {
  late_one: "This closed without what you chose here, which does not count: {{choices}}.",
  late_other: "These {{count}} closed without what you chose here, which does not count: {{choices}}.",
  overruled_one: "A later choice from another device stands, so this one was dropped: {{choices}}.",
  overruled_other: "Later choices from another device stand, so these {{count}} were dropped: {{choices}}.",
  gone_one: "This is no longer in play, and was not saved: {{choices}}.",
  gone_other: "These {{count}} are no longer in play, and were not saved: {{choices}}.",
  removal: "no prediction",
  noAnswer: "no answer",
  joker: "joker",
  noJoker: "taking the joker off",
  dismiss: "Close this notice",
} as const;
