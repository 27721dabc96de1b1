import { type RuleReference, referenceName } from "@quiniela/scoring-engine";

// An installed rule is an ES module of one statement, `export default <expression>;`. Browsers import it as it
// is. The server's JavaScript has no modules, and evaluates the expression.

const EXPORT = "export default ";

/** Inside `pb_data`, so that backups carry it. */
export const RULES_FOLDER = "rules";

export function ruleFileName(reference: RuleReference): string {
  return `${referenceName(reference)}.js`;
}

/** The rule that a file holds, if its name is one that a rule may have. */
export function parseRuleFileName(name: string): RuleReference | undefined {
  const [, rule, version] = /^([a-z\d][\w.-]{0,79})@([1-9]\d{0,14})\.js$/i.exec(name) ?? [];
  return rule ? { rule, version: Number(version) } : undefined;
}

/** Wraps a CommonJS script that sets `exports.default` as an installed rule's module. */
export function ruleModuleOf(script: string): string {
  return `${EXPORT}(function (exports) {${script}\n;return exports.default;\n})({});\n`;
}

/** A script whose value is the rule of an installed module. */
export function ruleScriptOf(module: string): string {
  return module.slice(EXPORT.length);
}
