import type { Rule } from "../rule";
import { sameScore } from "../score";

/** An exact score that nobody else had, or that under a tenth of the match's picks did. */
export const rareExact: Rule = {
  id: "rare-exact",
  version: 1,
  labels: {
    ca: "Resultat exacte únic o triat per menys del 10%",
    es: "Resultado exacto único o elegido por menos del 10%",
    en: "Exact score, alone or among under 10%",
  },
  holds({ prediction, result, pool }) {
    if (!sameScore(prediction, result)) return false;
    const right = pool.find(({ score }) => sameScore(score, result))?.count ?? 1;
    return right === 1 || right * 10 < pool.reduce((picks, { count }) => picks + count, 0);
  },
};
