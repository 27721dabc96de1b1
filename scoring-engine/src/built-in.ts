import type { Rule } from "./rule";
import { againstTheCrowd } from "./rules/against-the-crowd";
import { awayGoals } from "./rules/away-goals";
import { exact } from "./rules/exact";
import { goalDifference } from "./rules/goal-difference";
import { homeGoals } from "./rules/home-goals";
import { nearMiss } from "./rules/near-miss";
import { outcome } from "./rules/outcome";
import { rareExact } from "./rules/rare-exact";
import { winningMargin } from "./rules/winning-margin";
import type { Ruleset } from "./ruleset";
import { addUp } from "./rulesets/add-up";
import { classic } from "./rulesets/classic";
import { closeCall } from "./rulesets/close-call";
import { fourThreeTwo } from "./rulesets/four-three-two";
import { underdog } from "./rulesets/underdog";
import type { TieBreak } from "./tie-break";
import { leastGoalError } from "./tie-breaks/least-goal-error";
import { mostExact } from "./tie-breaks/most-exact";
import { mostJornadasWon } from "./tie-breaks/most-jornadas-won";
import { mostOutcomes } from "./tie-breaks/most-outcomes";

export const builtInRules: readonly Rule[] = [
  exact,
  outcome,
  winningMargin,
  nearMiss,
  goalDifference,
  homeGoals,
  awayGoals,
  rareExact,
  againstTheCrowd,
];

export const builtInTieBreaks: readonly TieBreak[] = [
  mostExact,
  mostOutcomes,
  mostJornadasWon,
  leastGoalError,
];

export const builtInRulesets: readonly Ruleset[] = [classic, fourThreeTwo, closeCall, addUp, underdog];
