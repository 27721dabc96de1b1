import type { Rule } from "../rule";
import { outcomeOf } from "../score";

export const outcome: Rule = {
  id: "outcome",
  version: 1,
  labels: { ca: "Signe encertat (1X2)", es: "Signo acertado (1X2)", en: "Right outcome (1X2)" },
  judgesOutcomes: true,
  holds: ({ prediction, result }) => outcomeOf(prediction) === outcomeOf(result),
};
