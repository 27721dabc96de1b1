import { trialInputs, tryRule } from "@quiniela/domain";
import { findPlugin, type Rule, type RuleReference } from "@quiniela/scoring-engine";
import { remember } from "@quiniela/ui";

const answersOf = remember((rule: Rule) => tryRule(rule, trialInputs()).answers);

/** Whether a tier can never pay, since one above it holds whenever it does. */
export function isHiddenTier(
  tiers: readonly RuleReference[],
  index: number,
  rules: readonly Rule[],
): boolean {
  const answers = tiers.slice(0, index + 1).map((tier) => {
    const rule = findPlugin(rules, tier);
    return rule ? answersOf(rule) : "";
  });
  const own = answers.pop() ?? "";
  const isTaken = (input: number) => answers.some((above) => above[input] === "1");
  return own.includes("1") && Array.from(own).every((answer, input) => answer === "0" || isTaken(input));
}
