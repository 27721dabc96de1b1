import type { Rule } from "../rule";

export const awayGoals: Rule = {
  id: "away-goals",
  version: 1,
  labels: { ca: "Gols del visitant", es: "Goles del visitante", en: "Away goals" },
  holds: ({ prediction, result }) => prediction.teamB === result.teamB,
};
