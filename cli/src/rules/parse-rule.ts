import { isObject, LANGUAGES, LIMITS, parseRuleFileName, ruleFileName } from "@quiniela/domain";
import { builtInRules, builtInTieBreaks, type Rule } from "@quiniela/scoring-engine";
import { RuleFault } from "./rule-fault";

/** Checks the shape of a rule file's default export. */
export function parseRule(value: unknown): Rule {
  if (!isObject(value)) malformed("it needs `export default { id, version, labels, holds }`");
  const { id, version, labels, holds } = value;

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
  if (typeof holds !== "function") malformed("`holds` must be a function");
  return value as unknown as Rule;
}

function malformed(detail: string): never {
  throw new RuleFault("malformed", detail);
}
