import type { Language } from "@quiniela/domain";
import type { Award } from "@quiniela/scoring-engine";

/** Where an award's points come from: `Right outcome (1X2) +3 · Home goals +2`. */
export function formatReasons({ reasons }: Award, language: Language): string {
  return reasons.map(({ rule, points }) => `${rule.labels[language]}\u00a0+${points}`).join(" · ");
}
