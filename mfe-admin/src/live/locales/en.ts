export default {
  "live.title": "Live · {{jornada}}",
  "live.hint": "Everyone sees each goal at once, as provisional. Full time makes the score the result.",
  "live.plus": "Goal for {{team}}",
  "live.minus": "Take back a goal for {{team}}",
  "live.start": "Kick off",
  "live.clear": "Clear the score",
  "live.final": "Full time",
  "live.state.off": "Not started",
  "live.state.on": "Live",
  "live.state.unsent": "Not saved",
  "live.state.over": "Finished",
  "live.failed": "The live score was not saved.",
} as const;
