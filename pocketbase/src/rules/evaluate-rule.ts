import { ruleScriptOf } from "@quiniela/domain";
import type { Rule } from "@quiniela/scoring-engine";

/** Runs a rule's module. Only the operator's command can put one where the server looks. */
export function evaluateRule(module: string): Rule {
  // oxlint-disable-next-line typescript/no-implied-eval -- this runtime cannot import a module
  return new Function(`return ${ruleScriptOf(module)}`)() as Rule;
}
