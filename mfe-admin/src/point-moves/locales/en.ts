export default {
  "moves.title": "This moves points",
  "moves.gain_one": "{{count}} player gains points.",
  "moves.gain_other": "{{count}} players gain points.",
  "moves.lose_one": "{{count}} player loses points.",
  "moves.lose_other": "{{count}} players lose points.",
  "moves.told": "Each will be told how many, and why.",
} as const;
