import type { Rule } from "../rule";
import { sameScore } from "../score";

export const exact: Rule = {
  id: "exact",
  version: 1,
  labels: { ca: "Resultat exacte", es: "Resultado exacto", en: "Exact score" },
  holds: ({ prediction, result }) => sameScore(prediction, result),
};
