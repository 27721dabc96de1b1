import { referenceTo } from "../plugin";
import type { Rule } from "../rule";
import type { Payout } from "../ruleset";

const STAKES = { "Fase de Liga": 1, "Play-offs": 1, Octavos: 1, Quartos: 2, Semis: 2, Final: 3 };

/** Pays `points` in the early rounds, double from the quarter-finals and triple in the final. */
export function risingStakes(rule: Rule, points: number): Payout {
  const byType = Object.entries(STAKES).map(([type, stake]) => [type, points * stake] as const);
  return { ...referenceTo(rule), points: Object.fromEntries(byType) };
}
