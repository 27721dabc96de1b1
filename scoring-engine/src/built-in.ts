import type { Rule } from "./rule";
import { exact } from "./rules/exact";
import { outcome } from "./rules/outcome";
import type { Ruleset } from "./ruleset";
import { classic } from "./rulesets/classic";

export const builtInRules: readonly Rule[] = [exact, outcome];

export const builtInRulesets: readonly Ruleset[] = [classic];
