import { findPlugin, type Plugin, referenceName } from "./plugin";
import type { Rule } from "./rule";
import type { RuleReference, Ruleset } from "./ruleset";
import type { TieBreak } from "./tie-break";

// By name, so that a page can tell that nothing is missing without fetching the rules themselves.
const BUILT_IN_RULES = [
  "exact@1",
  "outcome@1",
  "winning-margin@1",
  "near-miss@1",
  "goal-difference@1",
  "home-goals@1",
  "away-goals@1",
  "rare-exact@1",
  "against-the-crowd@1",
];
const BUILT_IN_TIE_BREAKS = ["most-exact@1", "most-outcomes@1", "most-jornadas-won@1", "least-goal-error@1"];

/** The rules that a ruleset names and that are neither built in nor among `extraRules`. */
export function missingRules({ tiers, bonuses }: Ruleset, extraRules: readonly Rule[] = []): RuleReference[] {
  return missing([...tiers, ...bonuses], BUILT_IN_RULES, extraRules);
}

/** The tie-breaks that a ruleset names and that are neither built in nor among `extraTieBreaks`. */
export function missingTieBreaks(
  { tieBreaks }: Ruleset,
  extraTieBreaks: readonly TieBreak[] = [],
): RuleReference[] {
  return missing(tieBreaks, BUILT_IN_TIE_BREAKS, extraTieBreaks);
}

function missing(
  named: readonly RuleReference[],
  builtIn: readonly string[],
  extra: readonly Plugin[],
): RuleReference[] {
  return named.filter((one) => !builtIn.includes(referenceName(one)) && !findPlugin(extra, one));
}
