import {
  missingRules,
  missingTieBreaks,
  type Rule,
  type RuleReference,
  type Ruleset,
  referenceName,
  type TieBreak,
} from "@quiniela/scoring-engine";

// An installed rule or tie-break is an ES module of one statement, `export default <expression>;`. Browsers
// import it as it is. The server's JavaScript has no modules, and evaluates the expression.

const EXPORT = "export default ";
const TIE_BREAK = ".tie-break";

/** Inside `pb_data`, so that backups carry it. */
export const RULES_FOLDER = "rules";

export interface Plugins {
  readonly rules: readonly Rule[];
  readonly tieBreaks: readonly TieBreak[];
}

/** What a file's name tells of it, so that it can be listed without being run. */
export interface RuleFile extends RuleReference {
  readonly isTieBreak?: boolean;
}

export function ruleFileName(file: RuleFile): string {
  return `${referenceName(file)}${file.isTieBreak ? TIE_BREAK : ""}.js`;
}

/** What a file holds, if its name is one that a rule or a tie-break may have. */
export function parseRuleFileName(name: string): RuleFile | undefined {
  const [, rule, version, kind] =
    /^([a-z\d][\w.-]{0,79})@([1-9]\d{0,14})(\.tie-break)?\.js$/i.exec(name) ?? [];
  return rule ? { rule, version: Number(version), isTieBreak: kind === TIE_BREAK } : undefined;
}

/** The files that a ruleset needs, other than those of the plugins that are `loaded`. */
export function filesNeededBy(ruleset: Ruleset, loaded?: Plugins): RuleFile[] {
  return [
    ...missingRules(ruleset, loaded?.rules).map(({ rule, version }) => ({ rule, version })),
    ...missingTieBreaks(ruleset, loaded?.tieBreaks).map((reference) => ({ ...reference, isTieBreak: true })),
  ];
}

/** Wraps a CommonJS script that sets `exports.default` as an installed rule's module. */
export function ruleModuleOf(script: string): string {
  return `${EXPORT}(function (exports) {${script}\n;return exports.default;\n})({});\n`;
}

/** A script whose value is the rule of an installed module. */
export function ruleScriptOf(module: string): string {
  return module.slice(EXPORT.length);
}
