import type { RuleReference } from "./ruleset";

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
