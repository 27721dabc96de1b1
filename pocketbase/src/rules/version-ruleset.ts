import { sameRuleset } from "@quiniela/domain";
import { builtInRulesets, type Ruleset } from "@quiniela/scoring-engine";
import { selectNumber } from "../platform/sql";

const HIGHEST_VERSION = `
  SELECT max(ruleset ->> 'version') FROM (
    SELECT ruleset FROM seasons
    UNION ALL SELECT details -> 'from' FROM log WHERE action = 'ruleset_changed')
  WHERE ruleset ->> 'id' = {:id}`;

/** Raises a ruleset's version as far as is needed for an id and version to name one set of rules in the pool. */
export function versionRuleset(tx: App, ruleset: Ruleset, inForce: Ruleset): Ruleset {
  if (builtInRulesets.some((builtIn) => sameRuleset(builtIn, ruleset))) return ruleset;
  if (sameRuleset({ ...ruleset, version: inForce.version }, inForce)) return inForce;

  const { id } = ruleset;
  const builtIn = builtInRulesets.filter((other) => other.id === id).map(({ version }) => version);
  const highest = Math.max(selectNumber(tx, HIGHEST_VERSION, { id }), ...builtIn);
  return { ...ruleset, version: Math.max(ruleset.version, highest + 1) };
}
