import type { Rule } from "../rule";
import { goalErrorOf, marginOf, outcomeOf } from "../score";

/** The right outcome, and either one goal off in all, or one off on each side with the margin right. */
export const nearMiss: Rule = {
  id: "near-miss",
  version: 1,
  labels: { ca: "Signe encertat, a un gol", es: "Signo acertado, a un gol", en: "Right outcome, a goal off" },
  holds({ prediction, result }) {
    const goalsOff = marginOf(prediction) === marginOf(result) ? 2 : 1;
    return outcomeOf(prediction) === outcomeOf(result) && goalErrorOf(prediction, result) === goalsOff;
  },
};
