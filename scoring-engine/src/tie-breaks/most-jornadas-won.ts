import type { TieBreak } from "../tie-break";
import { topScore } from "../totals";

/** Everyone who shares a jornada's top score wins it, unless nobody scored. */
export const mostJornadasWon: TieBreak = {
  id: "most-jornadas-won",
  version: 1,
  labels: { ca: "Més jornades guanyades", es: "Más jornadas ganadas", en: "Most matchdays won" },
  merits(tally) {
    const best = topScore(tally);
    return tally.map(({ score }) => (best > 0 && score === best ? 1 : 0));
  },
};
