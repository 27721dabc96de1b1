import {
  filesNeededBy,
  isTieBreak,
  parseRuleFileName,
  RULES_FOLDER,
  type RuleFile,
  ruleFileName,
} from "@quiniela/domain";
import {
  createScorer,
  type Rule,
  type Ruleset,
  referenceName,
  type Scorer,
  ScoringError,
} from "@quiniela/scoring-engine";
import { modifiedAt } from "../platform/modified-at";
import { evaluateRule } from "./evaluate-rule";

/** The rules and tie-breaks that the operator has added. The folder is read each time, so a new one needs no restart. */
export function installedRules(app: App): RuleFile[] {
  const folder = $filepath.join(app.dataDir(), RULES_FOLDER);
  if (!modifiedAt(folder)) return [];
  return $os.readDir(folder).flatMap((entry) => parseRuleFileName(entry.name()) ?? []);
}

export function readRuleModule(app: App, file: RuleFile): string {
  return toString($os.readFile($filepath.join(app.dataDir(), RULES_FOLDER, ruleFileName(file))));
}

/** A ruleset joined to its rules, built in or installed. All scoring in the server starts here. */
export function scorerOf(app: App, ruleset: Ruleset): Scorer {
  const plugins = filesNeededBy(ruleset).map((file) => {
    try {
      return evaluateRule(readRuleModule(app, file));
    } catch (cause) {
      throw new ScoringError("unknown_rule", referenceName(file), { cause });
    }
  });
  const rules = plugins.filter((plugin): plugin is Rule => !isTieBreak(plugin));
  return createScorer(ruleset, rules, plugins.filter(isTieBreak));
}
