import type { Rule } from "../rule";

export const homeGoals: Rule = {
  id: "home-goals",
  version: 1,
  labels: { ca: "Gols del local", es: "Goles del local", en: "Home goals" },
  holds: ({ prediction, result }) => prediction.teamA === result.teamA,
};
