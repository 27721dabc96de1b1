import { builtInRules, builtInTieBreaks } from "./built-in";
import { findPlugin } from "./plugin";
import type { Rule } from "./rule";
import type { RuleReference, Ruleset } from "./ruleset";
import type { TieBreak } from "./tie-break";

/** The rules that a ruleset names and that are neither built in nor among `extraRules`. */
export function missingRules({ tiers, bonuses }: Ruleset, extraRules: readonly Rule[] = []): RuleReference[] {
  return [...tiers, ...bonuses].filter((payout) => !findPlugin([...builtInRules, ...extraRules], payout));
}

/** The tie-breaks that a ruleset names and that are neither built in nor among `extraTieBreaks`. */
export function missingTieBreaks(
  { tieBreaks }: Ruleset,
  extraTieBreaks: readonly TieBreak[] = [],
): RuleReference[] {
  return tieBreaks.filter((tieBreak) => !findPlugin([...builtInTieBreaks, ...extraTieBreaks], tieBreak));
}
