import type { TieBreak } from "../tie-break";

export const leastGoalError: TieBreak = {
  id: "least-goal-error",
  version: 1,
  labels: { ca: "Menys error en els gols", es: "Menor error en los goles", en: "Least goal error" },
  needsScores: true,
  merits: (tally) => tally.map(({ goalError }) => -goalError),
};
