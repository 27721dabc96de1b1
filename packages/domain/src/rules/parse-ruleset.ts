import {
  builtInRules,
  builtInRulesets,
  builtInTieBreaks,
  type Payout,
  type RuleReference,
  type Ruleset,
  referenceName,
  referenceTo,
} from "@quiniela/scoring-engine";
import { isObject } from "../is-object";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import type { RuleFile } from "./rule-file";

/**
 * Checks a ruleset for a season whose jornadas have the given types, in a pool with the `installed` files.
 * `{ id, version }` alone names a built-in one.
 * A refusal's `place` is the path of what is wrong, such as `tiers.0.points.Final`.
 */
export function parseRuleset(
  value: unknown,
  usedTypes: readonly string[],
  installed: readonly RuleFile[] = [],
): Ruleset {
  if (!isObject(value)) refuse("");
  const isReference = Object.keys(value).every((key) => key === "id" || key === "version");
  const ruleset = isReference ? findBuiltIn(value) : parseWhole(value, installed);
  const dropped = usedTypes.find((type) => !ruleset.types.includes(type));
  if (dropped !== undefined) refuse(`types.${dropped}`);
  return ruleset;
}

function findBuiltIn({ id, version }: Record<string, unknown>): Ruleset {
  return builtInRulesets.find((ruleset) => ruleset.id === id && ruleset.version === version) ?? refuse("id");
}

function parseWhole(value: Record<string, unknown>, installed: readonly RuleFile[]): Ruleset {
  const rules = [...builtInRules.map(referenceTo), ...installed.filter(({ isTieBreak }) => !isTieBreak)];
  const tieBreaks = [
    ...builtInTieBreaks.map(referenceTo),
    ...installed.filter(({ isTieBreak }) => isTieBreak),
  ];
  const id = parseLabel(value.id, "id");
  const version = parseInteger(value.version, 1, Number.MAX_SAFE_INTEGER, "version");
  const types = parseList(value.types, "types", parseLabel);
  if (types.length === 0) refuse("types");

  const payout = (item: unknown, place: string) => parsePayout(item, types, rules, place);
  const tieBreak = (item: unknown, place: string) => parseReference(item, tieBreaks, place);
  return {
    id,
    version,
    types,
    tiers: parseList(value.tiers, "tiers", payout),
    bonuses: parseList(value.bonuses, "bonuses", payout),
    tieBreaks: parseList(value.tieBreaks, "tieBreaks", tieBreak),
  };
}

function parsePayout(
  value: unknown,
  types: readonly string[],
  rules: readonly RuleReference[],
  place: string,
): Payout {
  const { rule, version } = parseReference(value, rules, place);
  const { points } = value as Record<string, unknown>;
  if (!isObject(points)) refuse(`${place}.points`);
  const entries = types.map(
    (type) => [type, parseInteger(points[type], 0, LIMITS.points, `${place}.points.${type}`)] as const,
  );
  return { rule, version, points: Object.fromEntries(entries) };
}

function parseReference(value: unknown, known: readonly RuleReference[], place: string): RuleReference {
  if (!isObject(value)) refuse(place);
  const found = known.find(({ rule, version }) => rule === value.rule && version === value.version);
  return found ? { rule: found.rule, version: found.version } : refuse(`${place}.rule`);
}

/** A list in which no type or rule comes twice. */
function parseList<T extends string | RuleReference>(
  value: unknown,
  place: string,
  parseItem: (item: unknown, place: string) => T,
): T[] {
  if (!Array.isArray(value) || value.length > LIMITS.rulesetListLength) refuse(place);
  const items = value.map((item, index) => parseItem(item, `${place}.${index}`));
  const names = items.map((item) => (typeof item === "string" ? item : referenceName(item)));
  const repeated = names.findIndex((name, index) => names.indexOf(name) < index);
  return repeated < 0 ? items : refuse(`${place}.${repeated}`);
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

/** For built-in and parsed rulesets, whose keys are always in one order. */
export function sameRuleset(a: Ruleset, b: Ruleset): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
