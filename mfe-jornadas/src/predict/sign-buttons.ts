// A chunk of its own, which a season of scores never fetches.
export { OutcomeButtons as default } from "@quiniela/game-ui";
