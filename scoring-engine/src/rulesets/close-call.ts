import { exact } from "../rules/exact";
import { nearMiss } from "../rules/near-miss";
import { outcome } from "../rules/outcome";
import type { Ruleset } from "../ruleset";
import { classic } from "./classic";
import { risingStakes } from "./rising-stakes";

/** Missing by a goal is worth more than the bare outcome. */
export const closeCall: Ruleset = {
  id: "close-call",
  version: 1,
  types: classic.types,
  tiers: [risingStakes(exact, 6), risingStakes(nearMiss, 3), risingStakes(outcome, 2)],
  bonuses: [],
  tieBreaks: [],
};
