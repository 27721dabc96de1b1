import { builtInRules, builtInTieBreaks } from "./built-in";
import { findPlugin, type Plugin, referenceName, referenceTo } from "./plugin";
import type { Rule, RuleInput } from "./rule";
import type { RuleReference, Ruleset } from "./ruleset";
import { type Hit, hitOf } from "./score";
import { ScoringError } from "./scoring-error";
import type { TieBreak } from "./tie-break";

/** A rule, and what it pays in one type of jornada. */
export interface Prize {
  readonly rule: Rule;
  readonly points: number;
}

/** What one type of jornada pays. */
export interface Prizes {
  readonly tiers: readonly Prize[];
  readonly bonuses: readonly Prize[];
}

/** What a prediction earned, and why. */
export interface Award {
  readonly hit: Hit;
  /** The sum of the reasons' points. */
  readonly points: number;
  readonly reasons: readonly Prize[];
}

/** A ruleset joined to the rules that it names. */
export interface Scorer {
  readonly ruleset: Ruleset;
  readonly tieBreaks: readonly TieBreak[];
  prizes(type: string): Prizes;
  /** @throws {ScoringError} if a rule throws. */
  award(type: string, input: RuleInput): Award;
}

/**
 * Prepares a ruleset for scoring, with the built-in rules and any `extraRules`.
 * @throws {ScoringError} at once, if the ruleset names an unknown rule or leaves a type without points.
 */
export function createScorer(ruleset: Ruleset, extraRules: readonly Rule[] = []): Scorer {
  const rules = [...builtInRules, ...extraRules];
  const prizesByType = new Map(ruleset.types.map((type) => [type, prizesFor(type, ruleset, rules)]));
  const tieBreaks = ruleset.tieBreaks.map((reference) => resolve(reference, builtInTieBreaks));

  function prizes(type: string): Prizes {
    const found = prizesByType.get(type);
    if (!found) throw new ScoringError("unknown_type", type);
    return found;
  }

  function award(type: string, input: RuleInput): Award {
    const { tiers, bonuses } = prizes(type);
    const holds = ({ rule }: Prize) => ask(rule, input);
    const tier = tiers.find(holds);
    const reasons = [...(tier ? [tier] : []), ...bonuses.filter(holds)];
    const points = reasons.reduce((sum, reason) => sum + reason.points, 0);
    return { hit: hitOf(input.prediction, input.result), points, reasons };
  }

  return { ruleset, tieBreaks, prizes, award };
}

/** The rules that a ruleset names and that are neither built in nor among `extraRules`. */
export function missingRules({ tiers, bonuses }: Ruleset, extraRules: readonly Rule[] = []): RuleReference[] {
  return [...tiers, ...bonuses].filter((payout) => !findPlugin([...builtInRules, ...extraRules], payout));
}

function prizesFor(type: string, ruleset: Ruleset, rules: readonly Rule[]): Prizes {
  const [tiers = [], bonuses = []] = [ruleset.tiers, ruleset.bonuses].map((payouts) =>
    payouts.map((payout) => {
      const points = payout.points[type];
      if (typeof points !== "number") throw new ScoringError("unknown_type", type);
      return { rule: resolve(payout, rules), points };
    }),
  );
  return { tiers, bonuses };
}

function resolve<P extends Plugin>(reference: RuleReference, plugins: readonly P[]): P {
  const found = findPlugin(plugins, reference);
  if (!found) throw new ScoringError("unknown_rule", referenceName(reference));
  return found;
}

function ask(rule: Rule, input: RuleInput): boolean {
  try {
    return rule.holds(input);
  } catch (cause) {
    throw new ScoringError("rule_failed", referenceName(referenceTo(rule)), { cause });
  }
}
