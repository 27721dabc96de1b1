import type { TieBreak } from "../tie-break";

export const mostExact: TieBreak = {
  id: "most-exact",
  version: 1,
  labels: { ca: "Més resultats exactes", es: "Más resultados exactos", en: "Most exact scores" },
  needsScores: true,
  merits: (tally) => tally.map(({ exactMatches }) => exactMatches),
};
