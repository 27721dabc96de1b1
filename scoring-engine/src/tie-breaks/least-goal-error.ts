import type { TieBreak } from "../tie-break";

export const leastGoalError: TieBreak = {
  id: "least-goal-error",
  version: 1,
  labels: { ca: "Menys gols d’error", es: "Menos goles de error", en: "Least goal error" },
  merits: (tally) => tally.map(({ goalError }) => -goalError),
};
