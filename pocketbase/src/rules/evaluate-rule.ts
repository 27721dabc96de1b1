import { ruleScriptOf } from "@quiniela/domain";
import type { Rule, TieBreak } from "@quiniela/scoring-engine";

/** Runs the module of a rule or a tie-break. Only the operator's command can put one where the server looks. */
export function evaluateRule(module: string): Rule | TieBreak {
  // oxlint-disable-next-line typescript/no-implied-eval -- this runtime cannot import a module
  return new Function(`return ${ruleScriptOf(module)}`)() as Rule | TieBreak;
}
