import type { Language } from "@quiniela/domain";
import { type Award, JOKER_TIMES } from "@quiniela/scoring-engine";

const JOKER: Readonly<Record<Language, string>> = { ca: "Comodí", es: "Comodín", en: "Joker" };

/** Where an award's points come from: `Right outcome (1X2) +3 · Home goals +2 · Joker ×2`. */
export function formatReasons({ reasons, isJoker }: Award, language: Language): string {
  return [
    ...reasons.map(({ rule, points }) => `${rule.labels[language]}\u00a0+${points}`),
    ...(isJoker ? [`${JOKER[language]}\u00a0×${JOKER_TIMES}`] : []),
  ].join(" · ");
}
