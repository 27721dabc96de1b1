import { parseRuleFileName, RULES_FOLDER, ruleFileName } from "@quiniela/domain";
import {
  createScorer,
  missingRules,
  type RuleReference,
  type Ruleset,
  referenceName,
  type Scorer,
  ScoringError,
} from "@quiniela/scoring-engine";
import { modifiedAt } from "../platform/modified-at";
import { evaluateRule } from "./evaluate-rule";

/** The rules that the operator has added. The folder is read each time, so a new one needs no restart. */
export function installedRules(app: App): RuleReference[] {
  const folder = $filepath.join(app.dataDir(), RULES_FOLDER);
  if (!modifiedAt(folder)) return [];
  return $os.readDir(folder).flatMap((entry) => parseRuleFileName(entry.name()) ?? []);
}

export function readRuleModule(app: App, reference: RuleReference): string {
  return toString($os.readFile($filepath.join(app.dataDir(), RULES_FOLDER, ruleFileName(reference))));
}

/** A ruleset joined to its rules, built in or installed. All scoring in the server starts here. */
export function scorerOf(app: App, ruleset: Ruleset): Scorer {
  const rules = missingRules(ruleset).map((reference) => {
    try {
      return evaluateRule(readRuleModule(app, reference));
    } catch (cause) {
      throw new ScoringError("unknown_rule", referenceName(reference), { cause });
    }
  });
  return createScorer(ruleset, rules);
}
