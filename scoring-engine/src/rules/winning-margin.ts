import type { Rule } from "../rule";
import { marginOf } from "../score";

/** The right winner by the right margin, so never a draw. */
export const winningMargin: Rule = {
  id: "winning-margin",
  version: 1,
  labels: {
    ca: "Guanyador i diferència de gols",
    es: "Ganador y diferencia de goles",
    en: "Winner and goal difference",
  },
  holds: ({ prediction, result }) => marginOf(result) !== 0 && marginOf(prediction) === marginOf(result),
};
