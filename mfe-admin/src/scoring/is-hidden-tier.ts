import { DOES_NOT_HOLD, ruleQuestions, runTrial } from "@quiniela/domain";
import { remember } from "@quiniela/host";
import { findPlugin, type Rule, type RuleReference } from "@quiniela/scoring-engine";

const holdingOf = remember((rule: Rule) =>
  runTrial(ruleQuestions(rule)).answers.map((answer) => answer !== DOES_NOT_HOLD),
);

/** Whether a tier can never pay, since one above it holds whenever it does. Only the given `rules` ever hold. */
export function isHiddenTier(
  tiers: readonly RuleReference[],
  index: number,
  rules: readonly Rule[],
): boolean {
  const holding = tiers.slice(0, index + 1).map((tier) => {
    const rule = findPlugin(rules, tier);
    return rule ? holdingOf(rule) : [];
  });
  const own = holding.pop() ?? [];
  return own.includes(true) && own.every((holds, input) => !holds || holding.some((above) => above[input]));
}
