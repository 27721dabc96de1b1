import { builtInRules, builtInRulesets, type Payout, type Ruleset } from "@quiniela/scoring-engine";
import { isObject } from "./is-object";
import { LIMITS } from "./limits";
import { Refusal } from "./refusal";

/**
 * Checks a ruleset for a season whose jornadas have the given types. `{ id, version }` alone names a
 * built-in one. A refusal's `place` is the path of what is wrong, such as `tiers.0.points.Final`.
 */
export function parseRuleset(value: unknown, usedTypes: readonly string[]): Ruleset {
  if (!isObject(value)) refuse("");
  const isReference = Object.keys(value).every((key) => key === "id" || key === "version");
  const ruleset = isReference ? findBuiltIn(value) : parseWhole(value);
  const dropped = usedTypes.find((type) => !ruleset.types.includes(type));
  if (dropped !== undefined) refuse(`types.${dropped}`);
  return ruleset;
}

function findBuiltIn({ id, version }: Record<string, unknown>): Ruleset {
  return builtInRulesets.find((ruleset) => ruleset.id === id && ruleset.version === version) ?? refuse("id");
}

function parseWhole(value: Record<string, unknown>): Ruleset {
  const id = parseLabel(value.id, "id");
  const version = parseInteger(value.version, 1, Number.MAX_SAFE_INTEGER, "version");
  const types = parseList(value.types, "types", parseLabel);
  if (types.length === 0 || new Set(types).size < types.length) refuse("types");

  const payout = (item: unknown, place: string) => parsePayout(item, types, place);
  return {
    id,
    version,
    types,
    tiers: parseList(value.tiers, "tiers", payout),
    bonuses: parseList(value.bonuses, "bonuses", payout),
    // The engine has no tie-break rule, so any that is named is unknown.
    tieBreaks: parseList(value.tieBreaks, "tieBreaks", (_, place) => refuse(`${place}.rule`)),
  };
}

function parsePayout(value: unknown, types: readonly string[], place: string): Payout {
  if (!isObject(value)) refuse(place);
  const { points } = value;
  const rule = builtInRules.find(({ id, version }) => id === value.rule && version === value.version);
  if (!rule) refuse(`${place}.rule`);
  if (!isObject(points)) refuse(`${place}.points`);
  const entries = types.map(
    (type) => [type, parseInteger(points[type], 0, LIMITS.points, `${place}.points.${type}`)] as const,
  );
  return { rule: rule.id, version: rule.version, points: Object.fromEntries(entries) };
}

function parseList<T>(value: unknown, place: string, parseItem: (item: unknown, place: string) => T): T[] {
  if (!Array.isArray(value) || value.length > LIMITS.rulesetListLength) refuse(place);
  return value.map((item, index) => parseItem(item, `${place}.${index}`));
}

function parseLabel(value: unknown, place: string): string {
  const isLabel = typeof value === "string" && value.trim() !== "";
  return isLabel && Array.from(value).length <= LIMITS.nameLength ? value : refuse(place);
}

function parseInteger(value: unknown, min: number, max: number, place: string): number {
  const isInteger = typeof value === "number" && Number.isInteger(value);
  return isInteger && value >= min && value <= max ? value : refuse(place);
}

function refuse(place: string): never {
  throw new Refusal("invalid_ruleset", { field: "ruleset", place });
}
