import type { Ruleset } from "../ruleset";

/** The default: an exact score, or else the right outcome, worth more as the rounds go on. */
export const classic: Ruleset = {
  id: "classic",
  version: 1,
  types: ["Fase de Liga", "Play-offs", "Octavos", "Quartos", "Semis", "Final"],
  tiers: [
    {
      rule: "exact",
      version: 1,
      points: { "Fase de Liga": 8, "Play-offs": 20, Octavos: 30, Quartos: 40, Semis: 50, Final: 75 },
    },
    {
      rule: "outcome",
      version: 1,
      points: { "Fase de Liga": 4, "Play-offs": 10, Octavos: 15, Quartos: 20, Semis: 25, Final: 40 },
    },
  ],
  bonuses: [],
  tieBreaks: [],
};
