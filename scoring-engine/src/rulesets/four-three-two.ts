import { exact } from "../rules/exact";
import { outcome } from "../rules/outcome";
import { winningMargin } from "../rules/winning-margin";
import type { Ruleset } from "../ruleset";
import { classic } from "./classic";
import { risingStakes } from "./rising-stakes";

/** The right margin is worth more than the bare outcome, except in a draw. */
export const fourThreeTwo: Ruleset = {
  id: "four-three-two",
  version: 1,
  types: classic.types,
  tiers: [risingStakes(exact, 4), risingStakes(winningMargin, 3), risingStakes(outcome, 2)],
  bonuses: [],
  tieBreaks: [],
};
