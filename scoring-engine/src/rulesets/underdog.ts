import { againstTheCrowd } from "../rules/against-the-crowd";
import type { Ruleset } from "../ruleset";
import { fourThreeTwo } from "./four-three-two";
import { risingStakes } from "./rising-stakes";

/** `four-three-two`, and a bonus that grows as fewer players see the outcome coming. */
export const underdog: Ruleset = {
  id: "underdog",
  version: 1,
  types: fourThreeTwo.types,
  tiers: fourThreeTwo.tiers,
  bonuses: [risingStakes(againstTheCrowd, 1)],
  tieBreaks: [],
};
