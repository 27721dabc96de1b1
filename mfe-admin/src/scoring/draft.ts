import { builtInOf, parseRuleset, type RuleFile, sameRuleset } from "@quiniela/domain";
import type { Payout, RuleReference, Ruleset } from "@quiniela/scoring-engine";
import { HOUSE_RULES } from "@quiniela/ui";
import type { RulesetChange } from "../commands/rulesets";

export interface DraftType {
  /** What points are filed under, so that they follow a type through a change of name. */
  readonly key: number;
  readonly name: string;
  /** The name that it had when the draft began, unless it is new. */
  readonly origin?: string;
  /** What its field holds, once that has been touched. */
  readonly typed?: string;
}

export interface DraftPayout extends RuleReference {
  /** As typed, by the key of the type. */
  readonly points: Readonly<Record<number, string>>;
}

/** A ruleset as the editor holds it, which may not be valid yet. */
export interface Draft {
  readonly base: Ruleset;
  readonly types: readonly DraftType[];
  readonly tiers: readonly DraftPayout[];
  readonly bonuses: readonly DraftPayout[];
  readonly tieBreaks: readonly RuleReference[];
}

/** Starts from a ruleset. No built-in one has `tieBreaks`, so the pool's outlast a choice of one. */
export function draftFrom(base: Ruleset, tieBreaks = base.tieBreaks): Draft {
  const names = base.types;
  const typed = (payout: Payout) => ({
    ...payout,
    points: Object.fromEntries(names.map((name, key) => [key, String(payout.points[name])])),
  });
  return {
    base,
    types: names.map((name, key) => ({ key, name, origin: name })),
    tiers: base.tiers.map(typed),
    bonuses: base.bonuses.map(typed),
    tieBreaks,
  };
}

/** Adds a type with no name yet, which pays as the last one does. */
export function withNewType(draft: Draft): Draft {
  const key = Math.max(-1, ...draft.types.map((type) => type.key)) + 1;
  const last = draft.types.at(-1)?.key ?? 0;
  const extend = (payout: DraftPayout) => ({
    ...payout,
    points: { ...payout.points, [key]: payout.points[last] ?? "" },
  });
  return {
    ...draft,
    types: [...draft.types, { key, name: "" }],
    tiers: draft.tiers.map(extend),
    bonuses: draft.bonuses.map(extend),
  };
}

/**
 * What saving a draft would send. It checks as the server does, and throws the same refusal.
 * A built-in ruleset that has been changed in any way becomes the house rules.
 */
export function changeOf(
  draft: Draft,
  usedTypes: readonly string[],
  installed: readonly RuleFile[],
): RulesetChange {
  const { base, types, tieBreaks } = draft;
  const renamed = new Map(
    types.flatMap(({ origin, name }) =>
      origin !== undefined && origin !== name ? [[origin, name] as const] : [],
    ),
  );
  const read = (payout: DraftPayout) => ({
    ...payout,
    points: Object.fromEntries(types.map(({ key, name }) => [name, readPoints(payout.points[key])])),
  });
  const ruleset = parseRuleset(
    {
      ...base,
      types: types.map(({ name }) => name),
      tiers: draft.tiers.map(read),
      bonuses: draft.bonuses.map(read),
      tieBreaks,
    },
    usedTypes.map((type) => renamed.get(type) ?? type),
    installed,
  );
  const isAltered = builtInOf(base) !== undefined && !sameRuleset(ruleset, base);
  return {
    ruleset: isAltered ? { ...ruleset, id: HOUSE_RULES, version: 1 } : ruleset,
    renamedTypes: Object.fromEntries(renamed),
  };
}

function readPoints(text = ""): number | undefined {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : undefined;
}
