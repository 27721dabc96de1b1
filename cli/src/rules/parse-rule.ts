import { isObject, LANGUAGES, LIMITS, parseRuleFileName, ruleFileName } from "@quiniela/domain";
import { builtInRules, builtInTieBreaks, type Rule, type TieBreak } from "@quiniela/scoring-engine";
import { RuleFault } from "./rule-fault";

/** Checks the shape of a rule file's default export. */
export function parseRule(value: unknown): Rule | TieBreak {
  if (!isObject(value))
    malformed("it needs `export default { id, version, labels, holds }`, or `merits` for a tie-break");
  const { id, version, labels } = value;

  if (typeof id !== "string" || !parseRuleFileName(ruleFileName({ rule: id, version: 1 }))) {
    malformed(
      '`id` must be up to 80 letters, digits, `-`, `_` and `.`, starting with a letter or digit, such as "clean-sheet"',
    );
  }
  if ([...builtInRules, ...builtInTieBreaks].some((builtIn) => builtIn.id === id)) {
    throw new RuleFault("taken", `"${id}" is built in, so choose another id`);
  }
  if (typeof version !== "number" || !parseRuleFileName(ruleFileName({ rule: id, version }))) {
    malformed("`version` must be a whole number from 1");
  }
  for (const language of LANGUAGES) {
    const label = isObject(labels) && labels[language];
    if (typeof label !== "string" || !label.trim() || Array.from(label).length > LIMITS.ruleLabelLength) {
      malformed(`\`labels.${language}\` must be a text of up to ${LIMITS.ruleLabelLength} characters`);
    }
  }
  if ("merits" in value && !("holds" in value)) checkTypes(value, "merits", { needsScores: "boolean" });
  else checkTypes(value, "holds", { times: "function", judgesOutcomes: "boolean" });
  return value as unknown as Rule | TieBreak;
}

function checkTypes(value: Record<string, unknown>, main: string, optional: Record<string, string>): void {
  if (typeof value[main] !== "function") malformed(`\`${main}\` must be a function`);
  for (const [field, type] of Object.entries(optional)) {
    if (value[field] !== undefined && typeof value[field] !== type)
      malformed(`\`${field}\` must be a ${type}`);
  }
}

function malformed(detail: string): never {
  throw new RuleFault("malformed", detail);
}
