import type { RuleReference } from "./ruleset";
import { ScoringError } from "./scoring-error";

/** A text in each of the pool's languages. */
export interface Labels {
  readonly ca: string;
  readonly es: string;
  readonly en: string;
}

/** What rules and tie-breaks share. Once a season has named an id and version, its answers must never change. */
export interface Plugin {
  readonly id: string;
  readonly version: number;
  readonly labels: Labels;
}

/** How messages and file names spell a reference: `exact@1`. */
export function referenceName({ rule, version }: RuleReference): string {
  return `${rule}@${version}`;
}

export function referenceTo({ id, version }: Pick<Plugin, "id" | "version">): RuleReference {
  return { rule: id, version };
}

export function findPlugin<P extends Pick<Plugin, "id" | "version">>(
  plugins: readonly P[],
  { rule, version }: RuleReference,
): P | undefined {
  return plugins.find((plugin) => plugin.id === rule && plugin.version === version);
}

/** Runs a plugin's code, and names the plugin if that throws. */
export function ask<Answer>(plugin: Plugin, question: () => Answer): Answer {
  try {
    return question();
  } catch (cause) {
    throw new ScoringError("rule_failed", referenceName(referenceTo(plugin)), { cause });
  }
}
