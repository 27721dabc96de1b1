import type { Rule } from "../rule";
import { marginOf } from "../score";

export const goalDifference: Rule = {
  id: "goal-difference",
  version: 1,
  labels: { ca: "Diferència de gols", es: "Diferencia de goles", en: "Goal difference" },
  holds: ({ prediction, result }) => marginOf(prediction) === marginOf(result),
};
