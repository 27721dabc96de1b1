import { awayGoals } from "../rules/away-goals";
import { goalDifference } from "../rules/goal-difference";
import { homeGoals } from "../rules/home-goals";
import { outcome } from "../rules/outcome";
import { rareExact } from "../rules/rare-exact";
import type { Ruleset } from "../ruleset";
import { classic } from "./classic";
import { risingStakes } from "./rising-stakes";

/** Everything that a prediction gets right adds, and so does being right where few were. */
export const addUp: Ruleset = {
  id: "add-up",
  version: 1,
  types: classic.types,
  tiers: [],
  bonuses: [
    risingStakes(outcome, 3),
    risingStakes(goalDifference, 3),
    risingStakes(homeGoals, 2),
    risingStakes(awayGoals, 2),
    risingStakes(rareExact, 5),
  ],
  tieBreaks: [],
};
