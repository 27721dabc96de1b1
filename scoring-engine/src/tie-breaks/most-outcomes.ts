import type { TieBreak } from "../tie-break";

/** An exact score is a right outcome too. */
export const mostOutcomes: TieBreak = {
  id: "most-outcomes",
  version: 1,
  labels: { ca: "Més signes encertats", es: "Más signos acertados", en: "Most right outcomes" },
  merits: (tally) => tally.map(({ exactMatches, outcomeMatches }) => exactMatches + outcomeMatches),
};
